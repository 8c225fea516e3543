import { FloorGrid } from '../../drawing/above.tsx';
import { AXES_ROOM, Axes, chartIn } from '../../drawing/chart.tsx';
import { brief, fixed, signed } from '../../drawing/format.ts';
import { DEGREE, inset, type Range, splitColumns, splitRows } from '../../drawing/geometry.ts';
import { Label } from '../../drawing/label.tsx';
import { Clip, Marker } from '../../drawing/shapes.tsx';
import { cs16, halfLife } from '../../movement/games/goldsrc/index.ts';
import { source } from '../../movement/games/source/index.ts';
import { frameAt } from '../../techniques/take.ts';
import { frameLength } from '../common-params.ts';
import { defineFigure } from '../define.ts';
import { gameSwitch } from '../params.ts';
import { comparisonTable } from '../table.ts';
import { type Air, accelerationSlider, airSpeed } from './parts/air.ts';
import { GainCurve, sampleGains } from './parts/gain-curve.tsx';
import { idealJump, type Jump } from './parts/jump.ts';
import { bestPush, type OnePush, onePush } from './parts/one-push.ts';
import { placeOf, Strafer, viewAround } from './parts/path.tsx';

const ANGLES: Range = [80, 96];

interface Case {
  tone: 'standing' | 'ducked';
  jump: Jump;
  best: ReturnType<typeof bestPush>;
  samples: ReturnType<typeof sampleGains>;
}

function caseOf(air: Air, speed: number, tone: Case['tone']): Case {
  const ducked = tone === 'ducked';
  return {
    tone,
    jump: idealJump(air, speed, ducked),
    best: bestPush(air, speed, ducked),
    samples: sampleGains(air, speed, ANGLES, ducked),
  };
}

/** What a frame adds to the square of the speed. */
function worthOf({ law: { speed }, gain }: OnePush): number {
  return (speed + gain) ** 2 - speed ** 2;
}

export default defineFigure({
  title: 'Ducked, you gain less and must turn more slowly',
  caption: 'Two ideal jumps from above, one of them ducked throughout. The chart is for the take-off speed.',
  params: {
    speed: airSpeed({ label: 'Take-off speed', max: 600, default: 280 }),
    acceleration: accelerationSlider({ max: 100, tucked: false, default: (game) => (game === source ? 100 : 10) }),
    game: gameSwitch(cs16, halfLife, source),
    msec: frameLength({ min: 4 }),
  },
  height: { wide: 310, narrow: 440 },

  compute({ speed, ...air }) {
    const [standing, ducked] = [caseOf(air, speed, 'standing'), caseOf(air, speed, 'ducked')];
    const share = worthOf(ducked.best) / worthOf(standing.best);
    const { size } = ducked.best.law;
    const mistaken = onePush(air, speed, Math.acos(Math.min(1, size / speed)) / DEGREE, true);
    const unchanged =
      air.game === source
        ? 'Source does not weaken a ducked player’s keys in the air.'
        : 'Even a third of this push fills all the room, so ducking costs nothing.';
    return {
      take: ducked.jump.take,
      standing,
      ducked,
      focus: Math.min(standing.jump.frames, ducked.jump.frames),
      results: {
        speed,
        share: 100 * share,
        standingPush: standing.best.law.size,
        duckedPush: size,
        standingWorth: worthOf(standing.best),
        duckedWorth: worthOf(ducked.best),
        standingRate: standing.best.rate,
        duckedRate: ducked.best.rate,
        standingTurn: standing.best.turn,
        duckedTurn: ducked.best.turn,
        duckedAngle: ducked.best.angle,
        mistakenWorth: worthOf(mistaken),
      },
      headline: {
        label: 'gain when ducked',
        value: `${fixed(100 * share)}%`,
        tone: 'ducked',
        verdict:
          share > 0.9999
            ? unchanged
            : `The push drops from ${brief(standing.best.law.size, 1)} to ${brief(size, 1)}, and the best turn from ${fixed(standing.best.rate)} to ${fixed(ducked.best.rate)}°/s.`,
      },
    };
  },

  draw({ standing, ducked }, { box, narrow, now }, { speed }) {
    const [stage, plot] = narrow ? splitRows(box, 235, 6) : splitColumns(box, 400);
    const cases = [standing, ducked];
    const least = { across: [-0.3 * speed, 0.7 * speed], up: [-0.1 * speed, 0.55 * speed] } as const;
    const view = viewAround(
      stage,
      least,
      cases.flatMap(({ jump }) => jump.take.frames),
      52,
    );
    const chart = chartIn(inset(plot, AXES_ROOM), ANGLES, [-0.5, 2.5]);
    return (
      <>
        <FloorGrid view={view} />
        <Axes
          chart={chart}
          across={{ name: 'angle from the velocity', unit: '°', ticks: [80, 85, 90, 95] }}
          up={{ name: 'speed gained in one frame, u/s', ticks: [0, 1, 2] }}
        />
        {cases.map(({ tone, jump, best, samples }) => (
          <>
            <Clip box={stage}>
              <Strafer view={view} take={jump.take} now={now} tone={tone} />
            </Clip>
            <Label
              text={`${tone}\n${signed(frameAt(jump.take, now).speed - speed)} u/s`}
              at={placeOf(view, frameAt(jump.take, now))}
              side={tone === 'ducked' ? 'right' : 'left'}
              gap={16 * view.scale + 8}
              tone={tone}
            />
            <GainCurve chart={chart} law={best.law} samples={samples} tone={tone} />
            {best.angle >= ANGLES[0] && <Marker at={chart.at(best.angle, best.gain)} tone={tone} size={9} />}
            <Label
              text={`${tone}\n${brief(best.angle, 1)}°`}
              at={chart.at(Math.max(ANGLES[0], best.angle), best.gain)}
              side={tone === 'ducked' ? 'above-left' : 'above-right'}
              tone={tone}
            />
          </>
        ))}
      </>
    );
  },

  table: ({ standing, ducked }) => comparisonTable({ standing: standing.jump.take, ducked: ducked.jump.take }),
});
