import type { VNode } from 'preact';
import { FloorGrid, PlayerAbove } from '../../../drawing/above.tsx';
import { fixed } from '../../../drawing/format.ts';
import { inset, mix, shifted, splitRows } from '../../../drawing/geometry.ts';
import { Handle } from '../../../drawing/handle.tsx';
import { Label } from '../../../drawing/label.tsx';
import { Player } from '../../../drawing/player.tsx';
import { Clip, Dots, Line } from '../../../drawing/shapes.tsx';
import { Ghosts, SideScene } from '../../../drawing/side-scene.tsx';
import { Trail } from '../../../drawing/trail.tsx';
import { sideView, viewAround } from '../../../drawing/view.ts';
import { csgo } from '../../../movement/games/index.ts';
import { frameByX } from '../../../recording/alongside.ts';
import type { Frame } from '../../../recording/frame.ts';
import { frameAt } from '../../../recording/recording.ts';
import type { Layout } from '../../define.ts';
import { type GroundRun, KNIFE } from './ground-runs.ts';
import { type Gauge, gaugeIn, TickBars } from './tick-bars.tsx';

const FASTEST = 300;
/** A prestrafe is worth so little that its bars show only the top of the speed. */
const TURN_BARS = { from: 200, span: 85 };

/** The speed that the player has, and on top of it the speed that they lack. */
function Speeds({ gauge, run, now = Infinity }: { gauge: Gauge; run: GroundRun; now?: number }): VNode {
  const { frames } = run.recording;
  const speedOf = ({ speed }: Frame): number => speed;
  const short = frames.filter((frame) => run.hoped(frame) > frame.speed + 0.01);
  const [first, last] = [frameAt(run.recording, 0), frameAt(run.recording, Infinity)];
  const lost = run.hoped(last) - last.speed;
  const figures = { face: 'number', tone: 'ink', gap: 4 } as const;
  return (
    <>
      <TickBars gauge={gauge} frames={frames} now={now} tone="velocity" to={speedOf} />
      <TickBars gauge={gauge} frames={short} now={-1} tone="loss" from={speedOf} to={run.hoped} />
      <Label text={`${fixed(first.speed)} u/s`} at={gauge(0, first.speed)} side="above-right" {...figures} />
      <Label
        text={lost >= 0.5 ? `${fixed(lost)} u/s ${run.landing ? 'lost' : 'denied'}` : `${fixed(last.speed)} u/s`}
        at={gauge(last.index, Math.max(last.speed, run.hoped(last)))}
        side="above-left"
        {...figures}
        tone={lost >= 0.5 ? 'loss' : 'ink'}
      />
    </>
  );
}

export function Hop({
  run,
  landing,
  late,
  box,
  now,
}: Layout & { run: GroundRun; landing: Frame; late: number }): VNode {
  const { recording, rival } = run;
  const perfect = frameAt(rival, Infinity);
  const { frames, last } = recording;
  const [stage, under] = splitRows(box, -110);
  const across = Math.max(312, perfect.x + 20, frameAt(recording, last).x + 20);
  const view = sideView(stage, { across: [-24, across], up: [-7, 129] });
  const current = frameAt(recording, now);
  const most = Math.max(FASTEST, ...frames.map(({ speed }) => speed));
  const level = gaugeIn(inset(under, { top: 24, bottom: 4 }), last, most);
  // Each bar stands under its own dot.
  const gauge: Gauge = (tick, amount) => [
    view.at(mix(frameAt(recording, Math.floor(tick)).x, frameAt(recording, Math.ceil(tick)).x, tick % 1), 0)[0],
    level(tick, amount)[1],
  ];
  const grounded = frames.filter(({ index, onGround }) => onGround && index > landing.index && index < last);
  return (
    <>
      <SideScene view={view} recording={recording}>
        {late > 0 && (
          <>
            <Trail frames={rival.frames.slice(landing.index)} at={({ x, feet }) => view.at(x, feet)} tone="gain" />
            <Player view={view} recording={rival} frame={perfect} tone="gain" label="perfect hop" ghost />
          </>
        )}
        <Ghosts
          view={view}
          recording={recording}
          frames={[landing, frames[0]]}
          current={current}
          labelOf={(frame) => (frame.index > 0 ? 'landing' : undefined)}
        />
        <Player view={view} recording={recording} frame={current} />
        <Trail frames={frames} at={({ x, feet }) => view.at(x, feet)} now={now} />
        <Dots points={grounded.map(({ x }) => view.at(x, 0))} tone="loss" size={7} />
      </SideScene>
      <Label text={`${fixed(current.speed)} u/s`} at={view.at(current.x, current.top)} tone="velocity" face="number" />
      <Speeds gauge={gauge} run={run} />
      <Handle
        at={shifted(view.at(frameAt(recording, landing.index + late).x, 0), 0, 15)}
        label="Take-off"
        tone="loss"
        across="late"
        valuesAt={(point) => ({ late: frameByX(recording, view.worldAt(point)[0] + 1) - landing.index })}
      />
    </>
  );
}

export function Turn({ run, box, now }: Layout & { run: GroundRun }): VNode {
  const { recording, rival: free } = run;
  const [floor, beside] = splitRows(box, -130);
  const view = viewAround(floor, { across: [-25, 270], up: [-70, 20] }, [...recording.frames, ...free.frames], 24);
  const level = gaugeIn(inset(beside, { top: 22, left: 14, right: 14, bottom: 20 }), recording.last, TURN_BARS.span);
  const gauge: Gauge = (tick, speed) => level(tick, Math.max(0, speed - TURN_BARS.from));
  const [current, rival] = [frameAt(recording, now), frameAt(free, now)];
  return (
    <>
      <FloorGrid view={view} />
      <Clip box={floor}>
        <Trail frames={free.frames} at={({ x, y }) => view.at(x, y)} now={now} tone="muted" />
        <PlayerAbove view={view} recording={free} frame={rival} ghost />
        <Trail frames={recording.frames} at={({ x, y }) => view.at(x, y)} now={now} tone="velocity" />
        <PlayerAbove view={view} recording={recording} frame={current} tone="velocity" />
      </Clip>
      <Label text={csgo.name} at={view.at(current.x - 16, current.y + 8)} side="left" tone="velocity" />
      <Label text="no limit" at={view.at(rival.x + 8, rival.y - 16)} side="below" />
      <Speeds gauge={gauge} run={run} now={now} />
      <Label text={`bars start at ${TURN_BARS.from} u/s`} at={gauge(0, 0)} side="below-right" gap={2} face="plain" />
      <Line points={[gauge(-0.5, KNIFE), gauge(recording.last + 0.5, KNIFE)]} tone="ink" dashed />
    </>
  );
}
