import { ticks } from 'd3-array';
import { FloorGrid } from '../../drawing/above.tsx';
import { AXES_ROOM, Axes, chartIn } from '../../drawing/chart.tsx';
import { brief, fixed } from '../../drawing/format.ts';
import { inset, type Range, splitColumns, splitRows } from '../../drawing/geometry.ts';
import { Label } from '../../drawing/label.tsx';
import { Clip, Marker } from '../../drawing/shapes.tsx';
import { viewAround } from '../../drawing/view.ts';
import { cs16, halfLife, source } from '../../movement/games/index.ts';
import { frameAt } from '../../recording/recording.ts';
import { angleWithShadow, bestTenth } from '../../techniques/push.ts';
import { defineFigure } from '../define.ts';
import { byGame, gameSwitch } from '../params.ts';
import { comparisonTable } from '../table.ts';
import { type Air, accelerationSlider, airFrameLength, airSpeed, zoomAt } from './parts/air.ts';
import { GainCurve, sampleGains, windowFor } from './parts/gain-curve.tsx';
import { idealJump, type Jump, scoreOf } from './parts/jump.ts';
import { bestPush, lawAt, type OnePush, onePush } from './parts/one-push.ts';
import { placeOf, Strafer } from './parts/path.tsx';

interface Case {
  tone: 'standing' | 'ducked';
  jump: Jump;
  best: ReturnType<typeof bestPush>;
  samples: ReturnType<typeof sampleGains>;
}

function caseOf(air: Air, speed: number, angles: Range, tone: Case['tone']): Case {
  const ducked = tone === 'ducked';
  return {
    tone,
    jump: idealJump(air, speed, ducked),
    best: bestPush(air, speed, ducked),
    samples: sampleGains(air, speed, angles, ducked),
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
    acceleration: accelerationSlider({ max: 100, tucked: false, default: byGame({ source: 100 }, 10) }),
    game: gameSwitch(cs16, halfLife, source),
    msec: airFrameLength({ min: 4 }),
  },
  height: { wide: 310, narrow: 440 },

  compute({ speed, ...air }) {
    const angles = windowFor(lawAt(air, speed), [80, 96]);
    const [standing, ducked] = [caseOf(air, speed, angles, 'standing'), caseOf(air, speed, angles, 'ducked')];
    const focus = Math.min(standing.jump.frames, ducked.jump.frames);
    const gainOf = ({ jump }: Case): number => frameAt(jump.recording, focus).speed - speed;
    const { percent } = scoreOf(gainOf(ducked), gainOf(standing));
    const { size } = ducked.best.law;
    const mistaken = onePush(air, speed, angleWithShadow(size, speed), true);
    const unchanged =
      size === standing.best.law.size
        ? `${air.game.name} does not weaken a ducked player’s keys in the air${percent === 100 ? '' : ': only deadstrafe differs'}.`
        : 'Even a third of this push fills all the room, so ducking costs nothing.';
    return {
      recording: ducked.jump.recording,
      standing,
      ducked,
      angles,
      focus,
      possible: gainOf(standing),
      results: {
        speed,
        share: percent,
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
        value: `${fixed(percent)}%`,
        tone: 'ducked',
        verdict:
          worthOf(ducked.best) > 0.9999 * worthOf(standing.best)
            ? unchanged
            : `The push drops from ${brief(standing.best.law.size, 3)} to ${brief(size, 3)}, and the best turn from ${fixed(standing.best.rate)} to ${fixed(ducked.best.rate)}°/s.`,
      },
    };
  },

  draw({ standing, ducked, angles, possible }, { box, narrow, now }, { speed }) {
    const [stage, plot] = narrow ? splitRows(box, 235, 6) : splitColumns(box, 400);
    const cases = [standing, ducked];
    const least = { across: [-0.3 * speed, 0.7 * speed], up: [-0.1 * speed, 0.55 * speed] } as const;
    const view = viewAround(
      stage,
      least,
      cases.flatMap(({ jump }) => jump.recording.frames),
      Math.max(52, 0.18 * speed),
    );
    const top = Math.max(2.5 * zoomAt(speed), 1.3 * standing.best.gain);
    const chart = chartIn(inset(plot, AXES_ROOM), angles, [-top / 5, top]);
    return (
      <>
        <FloorGrid view={view} />
        <Axes
          chart={chart}
          across={{ name: 'angle from the velocity', unit: '°' }}
          up={{ name: 'speed gained in one frame, u/s', ticks: ticks(0, top, 3) }}
        />
        {cases.map(({ tone, jump, best, samples }) => (
          <>
            <Clip box={stage}>
              <Strafer view={view} recording={jump.recording} now={now} tone={tone} />
            </Clip>
            <Label
              text={`${tone}\n${scoreOf(frameAt(jump.recording, now).speed - speed, possible).gain} u/s`}
              at={placeOf(view, frameAt(jump.recording, now))}
              side={tone === 'ducked' ? 'right' : 'left'}
              gap={16 * view.scale + 8}
              tone={tone}
            />
            <GainCurve chart={chart} law={best.law} samples={samples} tone={tone} />
            <Marker at={chart.at(best.angle, best.gain)} tone={tone} size={9} />
            <Label
              text={`${tone}\n${brief(bestTenth(best.law), 1)}°`}
              at={chart.at(best.angle, best.gain)}
              side={tone === 'ducked' ? 'above-left' : 'above-right'}
              tone={tone}
            />
          </>
        ))}
      </>
    );
  },

  table: ({ standing, ducked }) =>
    comparisonTable({ standing: standing.jump.recording, ducked: ducked.jump.recording }),
});
