import type { ClassFacts, CommonSettings, GameFacts } from './facts.ts';
import type { Settings } from './run.ts';

/** The class that these settings choose, in a game that has classes. */
export function classOf({ classes, defaults }: GameFacts, settings: Settings = defaults): ClassFacts | undefined {
  return classes?.[String(settings['class'] ?? defaults['class'])];
}

/** The defaults with a run's overrides. Names that the game lacks are left out, so that all results share one shape. */
export function settingsOf<S extends CommonSettings>(game: GameFacts<S>, overrides: Settings | undefined): S {
  const { defaults } = game;
  if (!overrides) return defaults;
  const settings: Record<string, Settings[string]> = { ...defaults };
  const chosen = classOf(game, overrides);
  if (chosen) settings['maxSpeed'] = chosen.maxSpeed;
  for (const name in overrides) {
    const value = overrides[name];
    if (value !== undefined && name in defaults) settings[name] = value;
  }
  return settings as S;
}
