import { FloorGrid, PlayerAbove } from '../../drawing/above.tsx';
import { fixed } from '../../drawing/format.ts';
import { contains, type Point, pointIn, splitColumns, splitRows } from '../../drawing/geometry.ts';
import { Label } from '../../drawing/label.tsx';
import { Player, Velocity } from '../../drawing/player.tsx';
import { Clip, Line, Marker } from '../../drawing/shapes.tsx';
import { SideScene } from '../../drawing/side-scene.tsx';
import { sideView, topView } from '../../drawing/view.ts';
import { runSpeed } from '../../techniques/course.ts';
import { hopping, timedJumps } from '../../techniques/hop.ts';
import { bestAngle, nextPush, speedAfter } from '../../techniques/push.ts';
import { Recorder } from '../../techniques/recorder.ts';
import { bestStrafer, swaying, withSync } from '../../techniques/strafe.ts';
import { type Frame, frameAt } from '../../techniques/take.ts';
import { anyGame } from '../any-game.ts';
import { frameLength, framesIn } from '../common-params.ts';
import { defineFigure } from '../define.ts';
import { slider } from '../params.ts';
import { comparisonTable } from '../table.ts';
import { hasQuakeAir, openFloor, strafeKeys } from './parts/games.ts';
import { HopTrail } from './parts/hop-trail.tsx';
import { costs, landingsOf } from './parts/landings.ts';
import { leapingFirst } from './parts/pilots.ts';
import { SpeedChart, speedChartIn } from './parts/speed-chart.tsx';

const SECONDS = 4.6;

/** Numbers from 0 to 1 that never bunch, so that the frames without a strafe are spread evenly. */
function evenlySpread(): () => number {
  let drawn = 0;
  return () => (drawn++ * (Math.sqrt(5) - 1) * 0.5) % 1;
}

export default defineFigure({
  title: 'Strafing gains the speed, and hopping keeps it',
  caption: 'Both players start at running speed. Each dot on the path is a landing, marked with its speed in u/s.',
  params: {
    late: slider({
      label: 'Each jump late by',
      unit: 'frames',
      min: 0,
      max: 12,
      step: 1,
      whole: true,
      default: 0,
      tone: 'loss',
    }),
    sync: slider({ label: 'Frames strafed', unit: '%', min: 0, max: 100, step: 5, default: 100, tone: 'wish' }),
    game: anyGame('source'),
    sway: slider({
      label: 'Swing to each side',
      unit: '°',
      min: 5,
      max: 80,
      step: 5,
      default: (game) => (hasQuakeAir(game) ? 50 : 10),
      tucked: true,
    }),
    msec: frameLength({ min: 6, max: 16 }),
  },
  height: { wide: 390, narrow: 440 },

  compute({ game, late, sync, sway, msec }) {
    const [start, frames, keys] = [runSpeed(game), framesIn(SECONDS, msec), strafeKeys(game)];
    const [hopper, runner] = [new Recorder(game, openFloor(game, start)), new Recorder(game, openFloor(game, start))];
    const push = nextPush(game, hopper.simulation, msec, keys, { jump: true });
    const squareGain = speedAfter(push, bestAngle(push)) ** 2 - start ** 2;
    const strafer = withSync(bestStrafer({ game, msec, keys }, swaying(sway)), sync / 100, evenlySpread());
    const pilot = hopping(leapingFirst(timedJumps(late)), strafer);
    const { speed, x } = hopper.play(frames, () => pilot(hopper.simulation));
    runner.play(frames, { msec, forward: game.keyMove });

    const landings = landingsOf(hopper.take);
    const speedAt = (hop: number): number => landings[hop - 1]?.touch.speed ?? 0;
    const ideal = (frame: number): number => Math.sqrt(start ** 2 + squareGain * frame);
    let verdict = `Every landing hands its speed on to the next hop: ${fixed(speed / start, 1)} times running speed.`;
    if (sync === 0) verdict = 'With no strafing, a perfect hop keeps its speed but adds none.';
    if (late > 0) verdict = 'Each late jump hands speed back to the floor, and more the faster you go.';
    if (landings.some(({ jump }) => jump && jump.speed < 0.85 * frameAt(hopper.take, jump.index - 1).speed))
      verdict = `${game.name} cuts your speed when you jump too fast, however good the timing.`;
    return {
      take: hopper.take,
      running: runner.take,
      landings,
      ideal: hasQuakeAir(game) ? ideal : undefined,
      focus: frames,
      results: {
        start,
        speed,
        lead: x - runner.last.x,
        first: speedAt(1),
        fifth: speedAt(5),
        firstGain: speedAt(1) - start,
        fifthGain: speedAt(5) - speedAt(4),
        squareGain,
        predicted: ideal(frames),
      },
      headline: { label: `after ${SECONDS} s`, value: `${fixed(speed)} u/s`, tone: 'velocity', verdict },
    };
  },

  draw({ take, running, landings, ideal, results }, { box, narrow, now }, { game, msec }) {
    const [plan, lower] = splitRows(box, narrow ? 125 : 165, 8);
    const [stage, graph] = narrow ? splitRows(lower, 135) : splitColumns(lower, 310);
    const [current, runner] = [frameAt(take, now), frameAt(running, now)];
    // The scales hold still unless a tucked setting would carry the player out of the picture.
    const length = Math.max(hasQuakeAir(game) ? 2200 : 3400, frameAt(take, Infinity).x);
    const fastest = Math.max(hasQuakeAir(game) ? 760 : 1100, 1.05 * (ideal?.(take.frames.length) ?? results.speed));
    const above = topView(plan, { across: [-0.05 * length, 1.03 * length], up: [-100, 0] });
    const side = sideView(stage, { across: [-90, 9000], up: [-9, 132], follow: current.x });
    const chart = speedChartIn(graph, SECONDS, [100, fastest]);
    const pathAt = ({ x, y }: Frame): Point => above.at(x, y);
    const lane = { ...above, at: (x: number): Point => [above.at(x, 0)[0], plan.y + plan.height - 36] };
    const curve = take.frames.flatMap(({ index, time }) =>
      ideal && index % 8 === 0 ? [chart.at(time, ideal(index))] : [],
    );
    return (
      <>
        <FloorGrid view={above} />
        <Clip box={plan}>
          <Line points={[lane.at(0), lane.at(runner.x)]} width={1.5} opacity={0.5} />
          <Line points={take.frames.map(pathAt)} tone="velocity" width={1.5} opacity={0.25} />
          <Line points={take.frames.slice(0, now + 1).map(pathAt)} tone="velocity" width={2.5} />
          <PlayerAbove view={lane} take={running} frame={runner} />
          {landings.map((landing) => (
            <Marker at={pathAt(landing.touch)} tone={costs(landing) ? 'loss' : 'gain'} size={8} />
          ))}
          <PlayerAbove view={above} take={take} frame={current} tone="velocity" />
        </Clip>
        <Label text="from above" at={pointIn(plan, 1, 0)} side="below-left" gap={8} face="plain" bare />
        <Label text="just running" at={lane.at(runner.x)} side="right" gap={20} />
        {landings
          .filter(({ touch }) => contains(plan, pathAt(touch)))
          .map(({ touch }) => (
            <Label text={fixed(touch.speed)} at={pathAt(touch)} gap={12} tone="velocity" face="number" crowded="hide" />
          ))}
        <SideScene view={side} take={take}>
          <Player view={side} take={take} frame={current} />
          <HopTrail view={side} take={take} now={now} />
          <Velocity view={side} frame={current} seconds={0.08} />
        </SideScene>
        <SpeedChart chart={chart} take={take} now={now} msec={msec}>
          <Line points={[chart.at(0, results.start), chart.at(SECONDS, results.start)]} />
          <Label text="running" at={chart.at(0.03, results.start)} side="below-right" gap={2} face="plain" />
          <Line points={curve} tone="ink" dashed />
          {ideal && (
            <Label text="ideal" at={chart.at(4, ideal(4000 / msec))} side="above-left" tone="ink" face="plain" />
          )}
        </SpeedChart>
      </>
    );
  },

  table: ({ take, running }) => comparisonTable({ hopping: take, running }),
});
