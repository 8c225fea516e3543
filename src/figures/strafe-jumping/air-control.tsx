import { fixed } from '../../drawing/format.ts';
import type { Game } from '../../movement/game.ts';
import { cpm, vq3 } from '../../movement/games/index.ts';
import { headingAt } from '../../recording/frame.ts';
import { frameAt, type Recording } from '../../recording/recording.ts';
import { pushAt } from '../../techniques/hands.ts';
import { hopping, leapingFirst, timedJumps } from '../../techniques/hop.ts';
import { circling, type Pilot, steadyMouse } from '../../techniques/strafe.ts';
import { defineFigure } from '../define.ts';
import { choice, slider } from '../params.ts';
import { comparisonTable } from '../table.ts';
import { HOP_SECONDS, HopMap } from './parts/hop-map.tsx';
import { flightSpeed, MSEC, moving, playHops, turnOf } from './parts/runs.ts';

export default defineFigure({
  title: 'The same keys and mouse steer far harder in CPM',
  caption:
    'The same hop in both games, from above. Each orange arrow is where the keys push, and the dashed line is straight on.',
  params: {
    angle: slider({ label: 'Angle', unit: '°', min: 0, max: 90, step: 1, default: 80, tone: 'wish' }),
    keys: choice({ label: 'Key', options: { forward: 'W alone', side: 'A alone' } }),
    mouse: choice({ label: 'Mouse', options: { sweep: 'Sweeps through it', lead: 'Holds the wish there' } }),
    speed: flightSpeed({ inSettings: true, max: 1000 }),
  },
  games: [vq3, cpm],
  height: { wide: 410, narrow: 320 },

  compute({ angle, keys, mouse, speed }) {
    function hop(game: Game): Recording {
      const hands = { game, msec: MSEC, keys };
      const leading: Pilot = (sim, buttons) => pushAt(hands, sim, 1, angle, buttons);
      const pilot = mouse === 'lead' ? leading : steadyMouse(hands, circling(), angle / HOP_SECONDS);
      return playHops(moving(game, speed), hopping(leapingFirst(timedJumps()), pilot), 1);
    }
    const [recording, vanilla] = [hop(cpm), hop(vq3)];
    const [cpmTurn, vq3Turn] = [turnOf(recording.frames.map(headingAt)), turnOf(vanilla.frames.map(headingAt))];
    const [cpmSpeed, vq3Speed] = [frameAt(recording, Infinity).speed, frameAt(vanilla, Infinity).speed];
    const rule =
      keys === 'forward'
        ? 'With W alone, CPM bends the velocity towards the view. VQ3 has only its usual push.'
        : 'With A alone, CPM swaps in a strong push with a low limit. VQ3 keeps its weak one.';
    return {
      recording,
      vanilla,
      focus: recording.last,
      results: { cpmTurn, vq3Turn, cpmSpeed, vq3Speed },
      headline: {
        label: 'CPM turns by',
        value: `${fixed(cpmTurn)}°`,
        verdict:
          Math.abs(cpmTurn - vq3Turn) < 0.01 ? 'At this angle, the two games turn you by the same amount.' : rule,
      },
    };
  },

  draw({ recording, vanilla }, { box, now }, { angle }) {
    const riders = [
      { name: cpm.name, recording, tone: 'gain', side: 'above-left' },
      { name: vq3.name, recording: vanilla, tone: 'standing', side: 'below' },
    ] as const;
    return <HopMap box={box} riders={riders} now={now} angle={angle} />;
  },

  table: ({ recording, vanilla }) => comparisonTable({ CPM: recording, VQ3: vanilla }),
});
