import type { Game } from '../../../movement/game.ts';
import { anyGame } from '../../any-game.ts';
import { frameLength, UNSPLIT_FRAMES } from '../../common-params.ts';
import { byGame, type Choice, choice, type Slider, slider } from '../../params.ts';
import type { Place } from './prestrafe-run.ts';

export const WIDEST_ANGLE = 70;

export function prestrafeParams(): { angle: Slider; place: Choice<Place>; game: Choice<Game>; msec: Slider } {
  return {
    angle: slider({
      label: 'Angle from the path',
      unit: '°',
      min: 0,
      max: WIDEST_ANGLE,
      limits: [0, 90],
      step: 0.5,
      // These are the fastest angles. A default cannot run the game, whose mechanics may not have loaded yet.
      default: byGame({ 'half-life': 53, cs16: 27.5, source: 27.5, csgo: 14.5, hl2: 54, tf2: 54, cpm: 53.5 }, 41),
      tone: 'wish',
    }),
    place: choice({ label: 'Place', options: { turn: 'Open floor', wall: 'Along a wall' } }),
    game: anyGame('cs16'),
    msec: frameLength({ limits: UNSPLIT_FRAMES }),
  };
}

/** The verdict in a game whose ground allows no more than the top speed. */
export function noPrestrafeIn({ name, ground }: Game): string | undefined {
  return ground.clamped ? `${name} has no prestrafe: the ground cuts any speed above ${ground.runSpeed}.` : undefined;
}
