import { fpsOf } from '../figures/frame-rate.ts';
import { consoleLines } from '../my-game/config.ts';
import type { Rules } from './rules.ts';

/** What hopping is worth in this game, so that nobody practises for a speed that it will not give. */
export function whatToExpect({ mine, cap, runSpeed, hopping }: Rules): string {
  const { game, settings, standsInFor } = mine;
  const run = Math.round(runSpeed);
  const exact = hopping === 'wheel' || hopping === 'key';
  const sentences = [
    !cap && !standsInFor && 'Nothing caps your hops here, so a good chain keeps getting faster.',
    cap?.punishes && `A hop from above ${cap.above} u/s is cut to well below that, so ease off before you get there.`,
    cap &&
      !cap.punishes &&
      `${game.name} cuts every hop to ${cap.above} u/s, against a run of ${run}, so hopping wins you only so much.`,
    game.ground.clamped &&
      exact &&
      'One tick on the floor drops you to running speed, and nobody avoids that on every hop.',
    game.jump.tires && settings['staminaMax'] !== 0 && 'Stamina also lowers each hop that follows another.',
    game.jump.boost && 'Its real speed comes from hopping backwards, which you can read about at the end.',
    standsInFor &&
      `You practise in ${game.name}, the nearest that we have: the strafe carries over to ${standsInFor}, but its limits on speed and its timing of hops may differ.`,
  ];
  return sentences.filter(Boolean).join(' ');
}

export interface ConsoleLines {
  /** These lines go in the reader's own game, and work on any server. */
  own: string[];
  /** For a server of their own, to get the settings that they practised with. */
  server: string[];
}

export function linesFor({ mine, hopping }: Rules): ConsoleLines {
  const { game, msec, standsInFor } = mine;
  const wheel = hopping === 'wheel' ? ['bind mwheelup +jump', 'bind mwheeldown +jump'] : [];
  // Another game's console has other names, and only its bindings are the same.
  if (standsInFor) return { own: wheel, server: [] };
  const isValves = game.settingFacts['airAccelerate']?.console === 'sv_airaccelerate';
  const fps = fpsOf(msec);
  const own = [
    ...wheel,
    isValves && (game.frame.rateName === 'fps' ? `fps_max ${fps}` : 'cl_showpos 1'),
    game.frame.roundsVelocity && `com_maxfps ${fps}`,
  ];
  return { own: own.filter((line) => line !== false), server: consoleLines(mine) };
}

/** The id of the article to read next. */
export function nextArticle({ mine: { game }, keys, cap }: Rules): string {
  if (game.jump.boost) return 'back-hopping';
  if (keys === 'diagonal') return 'strafe-jumping';
  return cap && game.ground.clamped && game.jump.tires ? 'counter-strike' : 'strafing';
}
