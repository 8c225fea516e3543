import { csgo, source } from '../../movement/games/index.ts';
import { speedSlider } from '../common-params.ts';
import { defineFigure } from '../define.ts';
import { choice, slider } from '../params.ts';
import { comparisonTable } from '../table.ts';
import { lateHop, prestrafe } from './parts/ground-runs.ts';
import { Hop, Turn } from './parts/ground-scenes.tsx';
import { staminaLimit } from './parts/stamina.ts';
import { tickLength } from './parts/ticks.ts';

const inHop = (_: unknown, { trick }: Readonly<Record<string, unknown>>): boolean => trick === 'hop';

export default defineFigure({
  title: 'One tick on the ground takes all your extra speed',
  caption: 'The player holds a knife and W. Each bar is the speed on one tick, and red is what the game has taken.',
  params: {
    late: slider({
      label: 'Jump late by',
      unit: 'ticks',
      min: 0,
      max: 12,
      limits: [0, 64],
      step: 1,
      whole: true,
      default: 1,
      tone: 'loss',
      appliesTo: inHop,
    }),
    turn: slider({
      label: 'Turn',
      unit: '°/s',
      min: 0,
      max: 240,
      limits: [0, 1000],
      step: 5,
      default: 110,
      tone: 'wish',
      appliesTo: (game, settings) => !inHop(game, settings),
    }),
    trick: choice({ label: 'Trick', options: { hop: 'Hop', prestrafe: 'Prestrafe' } }),
    speed: speedSlider({
      label: 'Landing speed',
      min: 150,
      max: 400,
      limits: [50, 1000],
      step: 5,
      default: 280,
      inSettings: true,
      appliesTo: inHop,
    }),
    stamina: staminaLimit({ appliesTo: inHop }),
    msec: tickLength(),
  },
  games: [csgo],
  comparesWith: [source],
  notCs2: true,
  height: { wide: 380, narrow: 260 },

  compute: ({ late, turn, trick, speed, stamina, msec }) =>
    trick === 'hop' ? lateHop(late, speed, msec, { staminaMax: stamina }) : prestrafe(turn, msec),

  draw: (run, layout, { late }) =>
    run.landing ? <Hop run={run} landing={run.landing} late={late} {...layout} /> : <Turn run={run} {...layout} />,

  table: ({ recording, rival, landing }) =>
    comparisonTable({ [csgo.name]: recording, [landing ? 'perfect hop' : 'no limit']: rival }),
});
