import { Dimension } from '../../drawing/arrow.tsx';
import { AXES_ROOM, Axes, chartIn } from '../../drawing/chart.tsx';
import { brief, count, fixed } from '../../drawing/format.ts';
import { boxBetween, inset, type Point, pointIn } from '../../drawing/geometry.ts';
import { Handle } from '../../drawing/handle.tsx';
import { Label } from '../../drawing/label.tsx';
import type { Tone } from '../../drawing/palette.ts';
import { panels } from '../../drawing/panels.tsx';
import { Player, Velocity } from '../../drawing/player.tsx';
import { Dots, Line, Marker, Rect } from '../../drawing/shapes.tsx';
import { SideScene } from '../../drawing/side-scene.tsx';
import { Trail } from '../../drawing/trail.tsx';
import { sideView } from '../../drawing/view.ts';
import { cs16, halfLife } from '../../movement/games/index.ts';
import type { Frame } from '../../recording/frame.ts';
import { frameAt } from '../../recording/recording.ts';
import { frameLength, UNSPLIT_FRAMES } from '../common-params.ts';
import { defineFigure } from '../define.ts';
import { gameSwitch, slider, toggle } from '../params.ts';
import { EdgeProbe } from './parts/edge-probe.tsx';
import { runOffLedge } from './parts/ledge-run.ts';

export default defineFigure({
  title: 'Friction doubles above a deep drop',
  caption: 'Forward is held all the way. The dashed box is the space that the game searches for a floor.',
  params: {
    drop: slider({ label: 'Depth of the drop', unit: 'u', min: 20, max: 100, limits: [3, 500], step: 1, default: 84 }),
    ducked: toggle({ label: 'Ducked', default: false }),
    game: gameSwitch(cs16, halfLife),
    edgeFriction: slider({
      label: 'Edge friction',
      unit: '×',
      min: 1,
      max: 4,
      limits: [0.5, 10],
      step: 0.5,
      default: (game) => Number(game.defaults['edgeFriction']),
      follows: 'edgeFriction',
      inSettings: true,
    }),
    msec: frameLength({ limits: UNSPLIT_FRAMES }),
  },
  height: { wide: 370, narrow: 470 },

  compute(values) {
    const { recording, overEdge, brink, reach } = runOffLedge(values);
    const { speed: before } = frameAt(recording, 0);
    const losses = [...overEdge].map((index) => frameAt(recording, index - 1).speed - frameAt(recording, index).speed);
    const slowed = brink.speed < before - 0.001;
    const loss = slowed ? 100 * (1 - brink.speed / before) : 0;
    const braking = slowed
      ? `Edge friction acts for ${count(losses.length, 'frame')} and takes ${brief(loss, 1)}% of the speed.`
      : `The probe is clear for ${count(losses.length, 'frame')}, but the keys make up for all the friction.`;
    return {
      recording,
      overEdge,
      focus: recording.frames.findLastIndex(({ x, index }) => x < 9 && index < brink.index),
      results: {
        reach,
        before,
        speed: brink.speed,
        loss,
        frames: losses.length,
        firstLoss: losses[0] ?? 0,
        lastLoss: losses.at(-1) ?? 0,
      },
      headline: {
        label: brink.onGround ? 'creeping on at' : 'off the edge at',
        value: `${fixed(brink.speed, 1)} u/s`,
        tone: slowed ? 'loss' : 'velocity',
        verdict: losses.length > 0 ? braking : 'The probe reaches the lower floor, so friction stays as it is.',
      },
    };
  },

  draw({ recording, overEdge, results }, { box, now }, { drop, ducked }) {
    const [stage, side] = panels(box, [{ weight: 1.5, stacked: 1.7 }, 1]);
    const view = sideView(stage, { across: [-84, 124], up: [-Math.max(108, 1.08 * drop), 78] });
    const chart = chartIn(
      inset(side, AXES_ROOM),
      [-24, 32],
      [ducked ? 0 : Math.min(0.7 * results.before, 0.9 * results.speed), 1.1 * results.before],
    );
    const current = frameAt(recording, now);
    const toneOf = ({ index }: Frame): Tone => (overEdge.has(index) ? 'loss' : 'ink');
    const plotted = recording.frames.filter(({ x }) => x >= chart.across[0] && x <= chart.across[1]);
    const speedAt = ({ x, speed }: Frame): Point => chart.at(x, speed);
    const overhang = boxBetween(chart.at(0, chart.up[0]), chart.at(recording.body.halfWidth, chart.up[1]));
    return (
      <>
        <SideScene view={view} recording={recording}>
          {current.onGround && (
            <EdgeProbe view={view} recording={recording} frame={current} clear={overEdge.has(now + 1)} />
          )}
          <Player view={view} recording={recording} frame={current} />
          <Trail frames={recording.frames} at={({ x, z }) => view.at(x, z)} now={now} tone={toneOf} />
          {current.onGround && <Velocity view={view} frame={current} />}
        </SideScene>
        <Line
          points={[view.at(0, -results.reach), view.at(view.across[1], -results.reach)]}
          tone="ink"
          dashed
          opacity={0.6}
        />
        <Label
          text={`reach ${results.reach} u`}
          at={view.at(view.across[1] - 2, -results.reach)}
          side="above-left"
          tone="ink"
        />
        <Dimension from={view.at(-62, 0)} to={view.at(-62, -drop)} text={`${brief(drop)} u`} side="left" />
        <Line points={[view.at(-62, -drop), view.at(0, -drop)]} dashed opacity={0.5} />
        <Handle
          at={view.at(52, -drop)}
          label="Lower floor"
          up="drop"
          valuesAt={(point) => ({ drop: -view.worldAt(point)[1] })}
        />
        <Rect box={overhang} tone={overEdge.size > 0 ? 'loss' : 'muted'} opacity={0.1} />
        <Axes
          chart={chart}
          across={{ name: 'your centre, in units past the edge', ticks: [-16, 0, 16, 32] }}
          up={{ name: 'speed, u/s' }}
        />
        <Label text={'hanging\nover'} at={pointIn(overhang, 0.5, 1)} gap={2} face="plain" crowded="hide" bare />
        <Dots points={plotted.map(speedAt)} tone="velocity" size={4.5} />
        <Dots points={plotted.filter(({ index }) => overEdge.has(index)).map(speedAt)} tone="loss" size={5.5} />
        {plotted.includes(current) && <Marker at={speedAt(current)} size={8} />}
      </>
    );
  },
});
