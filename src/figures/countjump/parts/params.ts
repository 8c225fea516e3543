import type { Game } from '../../../movement/game.ts';
import { cs16, csgo } from '../../../movement/games/index.ts';
import { frameLength, speedSlider } from '../../common-params.ts';
import { byGame, type Choice, choice, gameSwitch, type Slider, slider, toggle } from '../../params.ts';
import { HUMAN } from './jump-pilot.ts';
import { TECHNIQUES } from './techniques.ts';

function prestrafeSpeed(speed: Slider['default']): Slider {
  return speedSlider({ label: 'Prestrafe', min: 250, max: 278.8, step: 0.1, default: speed });
}

export function blockWidth(width: Slider['default']): Slider {
  return slider({
    label: 'Block',
    unit: 'u',
    min: 220,
    max: 290,
    limits: [100, 360],
    step: 1,
    default: width,
    inSettings: true,
  });
}

export function turnRate(changes: Partial<Slider> & Pick<Slider, 'default'>): Slider {
  return slider({ label: 'Turn', unit: '°/frame', min: 0.5, max: 7, step: 0.1, tone: 'wish', ...changes });
}

export const GROUND_KEYS: Choice<boolean> = toggle({
  label: 'Strafe on ground frames too',
  default: false,
  inSettings: true,
});

export const DEEP_PIT: Choice<boolean> = toggle({ label: 'Deep pit', default: false, inSettings: true });

export function airAcceleration(changes: Partial<Slider> = {}): Slider {
  return slider({
    label: 'Air acceleration',
    unit: '',
    min: 5,
    max: 100,
    limits: [1, 1000],
    step: 1,
    default: (game) => Number(game.defaults['airAccelerate']),
    follows: 'airAccelerate',
    inSettings: true,
    ...changes,
  });
}

/** The hands in the jump itself. The longjump and the countjump share them, so that the two can be compared. */
export function flyingParams({ inSettings }: { inSettings: boolean }): FlyingParams {
  return {
    strafes: slider({
      label: 'Strafes',
      unit: '',
      min: 1,
      max: 14,
      limits: [1, 24],
      step: 1,
      whole: true,
      default: HUMAN.strafes,
      tone: 'wish',
      inSettings,
    }),
    sync: slider({
      label: 'Sync',
      unit: '%',
      min: 0,
      max: 100,
      step: 1,
      default: HUMAN.sync,
      tone: 'gain',
      inSettings,
    }),
    turn: turnRate({ default: HUMAN.turn, inSettings: true }),
    tuck: toggle({ label: 'Duck before landing', default: HUMAN.tuck, inSettings: true }),
  };
}

type FlyingParams = Record<'strafes' | 'sync' | 'turn', Slider> & { tuck: Choice<boolean> };

/** Everything that the figures of a longjump share, with only the named sliders in view. */
export function longjumpParams(...inView: ('strafes' | 'sync' | 'prestrafe' | 'block')[]): LongjumpParams {
  const params = {
    prestrafe: prestrafeSpeed(byGame({ csgo: 250 }, 275)),
    ...flyingParams({ inSettings: true }),
    block: blockWidth(byGame({ csgo: 230 }, 250)),
    game: gameSwitch<Game[]>(cs16, csgo),
    acceleration: airAcceleration(),
    msec: frameLength({ min: 7, max: 16, limits: [4, 20], appliesTo: ({ frame }) => frame.rateName === 'tick' }),
  };
  for (const name of ['strafes', 'sync', 'prestrafe', 'block'] as const)
    params[name].inSettings = !inView.includes(name);
  return params;
}

export type LongjumpParams = FlyingParams &
  Record<'prestrafe' | 'block' | 'acceleration' | 'msec', Slider> & { game: Choice<Game> };

/** The way into a jump, which the figures of a countjump share. */
export const APPROACH = {
  prestrafe: prestrafeSpeed(277),
  technique: choice({ label: 'Technique', options: TECHNIQUES, default: 'count' }),
  aim: slider({
    label: 'Stop gaining at',
    unit: 'u/s',
    min: 280,
    max: 320,
    step: 0.5,
    default: 299,
    tone: 'gain',
    inSettings: true,
    appliesTo: (_, { technique }) => technique !== 'long',
  }),
  ledge: slider({
    label: 'Ledge to drop from',
    unit: 'u',
    min: 20,
    max: 360,
    limits: [20, 1000],
    step: 1,
    default: 40,
    inSettings: true,
    appliesTo: (_, { technique }) => technique === 'weird' || technique === 'drop',
  }),
  ground: GROUND_KEYS,
};
