import type { Point } from '../../drawing/geometry.ts';
import type { Shape } from '../../drawing/picture.tsx';
import type { Figure } from '../../figures/define.ts';
import type { Evaluation } from '../../figures/evaluate.tsx';
import { applies, neededTweaks, type Settings, settingsOf } from '../../figures/state.ts';
import type { Frame } from '../../recording/frame.ts';
import { type Marks, readState, sameForEveryone, writeState } from '../links/figure-state.ts';
import { inWords } from '../links/read-value.ts';
import { type Landmarks, landmarksOf } from './landmarks.tsx';

const PREFIX = 'ghost.';

/** The ghost's settings in a link, if it has one. They are read and mended as the figure's own are. */
export function readGhost(figure: Figure, marks: Marks = {}): { settings: Settings; notices: string[] } | undefined {
  if (!Object.keys(marks).some((name) => name.startsWith(PREFIX))) return undefined;
  const { state, notices } = readState(figure, new Map(Object.entries(marks)), PREFIX);
  return {
    settings: settingsOf(figure.params, state.tweaks),
    notices: notices.map((notice) => `In the ghost: ${notice}`),
  };
}

/** `marks` with this state as its ghost, or with none. */
export function withGhost(marks: Marks | undefined, pinned?: Evaluation): Marks | undefined {
  const state =
    pinned && sameForEveryone(pinned.figure, { tweaks: neededTweaks(pinned.figure.params, pinned.settings) });
  const ghost = state ? writeState(state, PREFIX).map(([name, value]) => [name.toLowerCase(), String(value)]) : [];
  const fields = [...ghost, ...Object.entries(marks ?? {}).filter(([name]) => !name.startsWith(PREFIX))];
  return fields.length > 0 ? Object.fromEntries(fields) : undefined;
}

/** A run is named by the settings in which it differs from the other, so a name cannot say what is not so. */
export function nameBeside({ figure: { params }, settings }: Evaluation, other: Evaluation): string {
  return Object.entries(params)
    .filter(([name]) => settings[name] !== other.settings[name] && applies(params, name, settings))
    .map(([name, param]) => `${param.label}: ${inWords(param, settings[name])}`)
    .join(' · ');
}

/** A run's place on each frame, in the game units of one panel. */
export type WorldPath = Map<number, Point>;

/** What a figure's dots may follow. */
const HEIGHTS = ['z', 'feet', 'y', 'eye', 'top'] as const;

/**
 * The paths that a scene draws to scale, by panel. A trail counts only if reading its dots back through the panel gives
 * the run's true heights and its true last x, so a ghost is never laid over a time axis or another panel's scale.
 */
export function pathsIn({ panels, trails }: Landmarks): Map<string, WorldPath> {
  const paths = new Map<string, WorldPath>();
  for (const [key, view] of panels) {
    if (key.startsWith('chart')) continue;
    const isAt = (drawn: number, real: number): boolean => Math.abs(drawn - real) < 0.01;
    for (const { frames, at } of trails) {
      const placeOf = (frame: Frame): Point => view.worldAt(at(frame));
      const last = frames.at(-1) as Frame;
      const isTrue = HEIGHTS.filter((each) => (each === 'y') === key.startsWith('top')).some((each) =>
        frames.every((frame) => isAt(placeOf(frame)[1], frame[each])),
      );
      if (!isTrue || frames.length < 2 || !isAt(placeOf(last)[0], last.x) || paths.has(key)) continue;
      paths.set(key, new Map(frames.map((frame) => [frame.index, placeOf(frame)])));
    }
  }
  return paths;
}

/** A pinned state, worked out and looked over once, so that each frame of the live figure only has to draw it. */
export interface Ghost {
  evaluation: Evaluation;
  paths: Record<Shape, Map<string, WorldPath>>;
}

/** Call this outside a component, as it draws the ghost's scene. */
export function ghostOf(evaluation: Evaluation): Ghost {
  const pathsAs = (shape: Shape): Map<string, WorldPath> => pathsIn(landmarksOf(evaluation, shape));
  return { evaluation, paths: { wide: pathsAs('wide'), narrow: pathsAs('narrow') } };
}
