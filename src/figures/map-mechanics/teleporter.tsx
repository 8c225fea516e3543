import { Arrow, Dimension } from '../../drawing/arrow.tsx';
import { brief, fixed } from '../../drawing/format.ts';
import { between, type Point, shifted } from '../../drawing/geometry.ts';
import { Handle } from '../../drawing/handle.tsx';
import { Label } from '../../drawing/label.tsx';
import { panels } from '../../drawing/panels.tsx';
import { Player } from '../../drawing/player.tsx';
import { Line } from '../../drawing/shapes.tsx';
import { Ghosts, SideScene } from '../../drawing/side-scene.tsx';
import { Trail } from '../../drawing/trail.tsx';
import { sideView } from '../../drawing/view.ts';
import { cpm, vq3, washoi } from '../../movement/games/index.ts';
import type { Frame } from '../../recording/frame.ts';
import { frameAt } from '../../recording/recording.ts';
import { defineFigure } from '../define.ts';
import { gameSwitch, slider } from '../params.ts';
import { dive, EXIT, POOL } from './parts/dive.ts';
import { GATE_RADIUS, Gate } from './parts/gate.tsx';

/** Arrows reach as far as the player would go in this many seconds. */
const ARROW_TIME = 0.2;
const [SPAN, HIGHEST] = [400, 240];

export default defineFigure({
  title: 'A Washoi teleporter turns your fall into forward speed',
  caption: 'In Washoi the arrow going in is swung level and keeps its length. Quake III hands you a new one.',
  params: {
    drop: slider({
      label: 'Height of the dive',
      unit: 'u',
      min: 40,
      max: HIGHEST,
      limits: [40, 1000],
      step: 2,
      default: 220,
    }),
    game: gameSwitch(washoi, vq3, cpm),
  },
  height: { wide: 340, narrow: 480 },

  compute({ game, drop }) {
    const { recording, entry, arrival } = dive(game, drop);
    const speedIn = Math.hypot(entry.vx, entry.vz);
    const kept = Math.abs(arrival.speed - speedIn) < 0.001;
    const parts = `${fixed(entry.vx)} u/s forward and ${fixed(-entry.vz)} u/s down`;
    return {
      recording,
      entry,
      arrival,
      focus: arrival.index,
      results: { forward: entry.vx, down: -entry.vz, speedIn, speedOut: arrival.speed, lift: arrival.z - EXIT.z },
      headline: {
        label: 'speed coming out',
        value: `${fixed(arrival.speed)} u/s`,
        verdict: kept ? `${parts} all come out level.` : `${parts} are both forgotten.`,
      },
    };
  },

  draw({ recording, entry, arrival, results }, { box, now }, { drop }) {
    const [first, second] = panels(box, [{ stacked: 1.42 }, 1]);
    const back = Math.max(1, drop / HIGHEST);
    const inView = sideView(first, { across: [-60 * back, (SPAN - 60) * back], up: [-26 * back, 0] });
    const outView = sideView(second, {
      across: [EXIT.x - 60 * back, EXIT.x + (SPAN - 60) * back],
      up: [-26 * back, 0],
    });
    const current = frameAt(recording, now);
    const through = current.index >= arrival.index;
    const reach = ARROW_TIME * inView.scale;
    // The arrow going in ends on the player, as it would otherwise point out of the picture.
    const head = inView.at(entry.x, entry.z);
    const tail = shifted(head, -entry.vx * reach, entry.vz * reach);
    const corner: Point = [head[0], tail[1]];
    // Under a shallow arrow, a label would meet the ledge.
    const low = drop < 80;
    const start = outView.at(arrival.x, arrival.z);
    const tip = shifted(start, arrival.speed * reach, 0);
    const number = { tone: 'velocity', face: 'number', size: 14 } as const;
    const before = recording.frames.slice(0, arrival.index);
    const after = recording.frames.slice(arrival.index);
    return (
      <>
        <SideScene view={inView} recording={recording}>
          <Line points={POOL.box.map(([x]) => inView.at(x, POOL.box[1][2]))} tone="ducked" width={2} />
          <Ghosts view={inView} recording={recording} frames={[entry, recording.frames[0]]} current={current} />
          {!through && <Player view={inView} recording={recording} frame={current} />}
          <Trail frames={before} at={({ x, z }: Frame) => inView.at(x, z)} now={now} tone="muted" />
          <Line points={[tail, corner, head]} tone="velocity" dashed />
          <Arrow from={tail} to={head} tone="velocity" width={3.5} />
        </SideScene>
        <Label
          text={`in: ${fixed(results.speedIn)} u/s`}
          at={low ? shifted(tail, 30, -8) : between(tail, head, 0.55)}
          side={low ? 'above-left' : 'below-left'}
          gap={low ? 4 : 10}
          {...number}
        />
        <Label text={`${fixed(entry.vx)} forward`} at={corner} side="above" tone="velocity" face="plain" />
        <Label
          text={`${fixed(-entry.vz)} down`}
          at={between(corner, head, 0.4)}
          side="right"
          tone="velocity"
          face="plain"
        />
        <Label text="teleporter" at={inView.at(8, back > 1 ? -14 - 7 * back : -7)} side="right" tone="ducked" bare />
        <Dimension
          from={inView.at(-9 * back, 0)}
          to={inView.at(-9 * back, drop)}
          text={`${brief(drop)} u`}
          side="left"
        />
        <Handle
          at={inView.at(-9 * back, drop)}
          label="Height of the ledge"
          up="drop"
          valuesAt={(point) => ({ drop: inView.worldAt(point)[1] })}
        />

        <SideScene view={outView} recording={recording}>
          <Gate
            scale={outView.scale}
            at={(across, up, back) => outView.at(EXIT.x - 22 + 0.4 * across - back, EXIT.z + GATE_RADIUS + 3 + up)}
          />
          <Ghosts view={outView} recording={recording} frames={[arrival, after.at(-1)]} current={current} />
          {through && <Player view={outView} recording={recording} frame={current} />}
          <Trail frames={after} at={({ x, z }: Frame) => outView.at(x, z)} now={now} tone="muted" />
          <Arrow from={start} to={tip} tone="velocity" width={3.5} />
        </SideScene>
        <Label text={`out: ${fixed(arrival.speed)} u/s`} at={shifted(start, 30, 0)} side="above-right" {...number} />
        <Label text="exit" at={outView.at(EXIT.x - 22, EXIT.z)} side="below" tone="ducked" bare />
      </>
    );
  },
});
