import type { VNode } from 'preact';
import { brief, fixed } from '../../drawing/format.ts';
import { type Box, inset, type Point, pointIn, splitColumns, splitRows } from '../../drawing/geometry.ts';
import { MARGIN } from '../../drawing/headline.tsx';
import { Label } from '../../drawing/label.tsx';
import { Player } from '../../drawing/player.tsx';
import { Line, Marker } from '../../drawing/shapes.tsx';
import { SideScene, withTimeline } from '../../drawing/side-scene.tsx';
import { SpeedBars } from '../../drawing/speed-bars.tsx';
import { keyStrip, Timeline } from '../../drawing/timeline.tsx';
import { Trail } from '../../drawing/trail.tsx';
import { sideView } from '../../drawing/view.ts';
import type { Game } from '../../movement/game.ts';
import { cs16, halfLife } from '../../movement/games/goldsrc/index.ts';
import { FLOOR, resting } from '../../techniques/course.ts';
import { Recorder } from '../../techniques/recorder.ts';
import { type Frame, frameAt, type Take } from '../../techniques/take.ts';
import { frameLength, framesIn, friction } from '../common-params.ts';
import { defineFigure } from '../define.ts';
import { slider } from '../params.ts';
import { comparisonTable } from '../table.ts';

const DURATION = 1;
const STRIPS = [keyStrip('duck')];

interface Lane {
  name: string;
  take: Take;
  /** The same run without ducking. */
  rival: Take;
  slowed: Frame | undefined;
  slowest: number;
}

function runLane(game: Game, held: number, msec: number, friction: number): Lane {
  const [take, rival] = [held, 0].map((frames) => {
    const start = resting(game, { speed: game.defaults.maxSpeed });
    const recorder = new Recorder(game, { settings: { friction }, world: [FLOOR], start });
    recorder.play(framesIn(DURATION, msec), ({ index }) => ({ msec, forward: game.keyMove, duck: index < frames }));
    return recorder.take;
  }) as [Take, Take];
  const slowed = take.frames.find(({ index, speed }) => speed < frameAt(rival, index).speed - 0.001);
  return { name: game.name, take, rival, slowed, slowest: Math.min(...take.frames.map(({ speed }) => speed)) };
}

function drawLane({ name, take, rival, slowed }: Lane, box: Box, narrow: boolean, now: number): VNode {
  const [stage, chart] = narrow ? splitRows(box, 100, 4) : splitColumns(box, 420, 16);
  const bars = inset(chart, { top: narrow ? 20 : 22, left: narrow ? MARGIN : 0, right: MARGIN, bottom: 17 });
  const view = sideView(stage, { across: [-22, 342], up: [-6, 96] });
  const [current, ahead] = [frameAt(take, now), frameAt(rival, now)];
  const originAt = ({ x, z }: Frame): Point => view.at(x, z);
  const lost = ahead.x - current.x;
  return (
    <>
      <SideScene view={view} take={take}>
        <Player view={view} take={rival} frame={ahead} ghost />
        <Player view={view} take={take} frame={current} />
        <Trail frames={take.frames} at={originAt} now={now} />
        <Marker at={originAt(current)} />
      </SideScene>
      <Label
        text={name}
        at={[stage.x + MARGIN, stage.y + 12]}
        side="right"
        gap={0}
        tone="ink"
        size={14}
        crowded="fixed"
      />
      {lost >= 1 && (
        <>
          <Line points={[view.at(current.x, 0), view.at(ahead.x, 0)]} tone="loss" width={3} />
          <Label text={`${fixed(lost)} u behind`} at={view.at((current.x + ahead.x) / 2, 74)} tone="loss" gap={1} />
        </>
      )}
      <SpeedBars
        box={bars}
        take={take}
        now={now}
        fastest={halfLife.defaults.maxSpeed}
        mark={slowed && { frame: slowed, text: `slowed from frame ${slowed.index}` }}
      />
      <Label
        text="speed on each frame"
        at={pointIn(bars, 0, 1)}
        side="below-right"
        gap={0}
        face="plain"
        crowded="fixed"
        bare
      />
      {!slowed && <Label text="never slowed" at={pointIn(chart, 0.5, 0)} side="below" tone="gain" />}
    </>
  );
}

export default defineFigure({
  title: 'CS 1.6 slows you at the press; Half-Life waits',
  caption: 'Duck goes down on frame 1. Each faint player keeps running upright. Gold is in-duck, and purple is ducked.',
  params: {
    hold: slider({ label: 'Duck held for', unit: 's', min: 0.02, max: 1, step: 0.02, default: 0.9, tone: 'in-duck' }),
    friction: friction({ default: halfLife.defaults.friction, max: 5 }),
    msec: frameLength({ whole: true, default: 10 }),
  },
  games: [halfLife, cs16],
  height: { wide: 320, narrow: 460 },

  compute({ hold, msec, friction }) {
    const held = framesIn(hold, msec);
    const [first, second] = [halfLife, cs16].map((game) => runLane(game, held, msec, friction)) as [Lane, Lane];
    const from = ({ slowed }: Lane): string => (slowed ? `on frame ${slowed.index}` : 'never');
    const headStart = first.slowed && second.slowed && first.slowed.index - second.slowed.index;
    return {
      take: first.take,
      lanes: [first, second] as const,
      focus: framesIn(0.86, msec),
      results: {
        halfLifeFrame: first.slowed?.index ?? NaN,
        halfLifeNext: first.slowed?.speed ?? NaN,
        halfLifeTop: frameAt(first.take, 0).speed,
        halfLifeSlowest: first.slowest,
        csFrame: second.slowed?.index ?? NaN,
        csTop: frameAt(second.take, 0).speed,
        csSlowest: second.slowest,
        factor: second.slowest / frameAt(second.take, 0).speed,
      },
      headline: {
        label: headStart === undefined ? 'Half-Life slows you' : 'Half-Life waits',
        value: headStart === undefined ? 'never' : `${headStart} frames`,
        tone: 'velocity',
        verdict: first.slowed
          ? `The slowdown bites ${from(second)} in CS 1.6, and only ${from(first)} in Half-Life.`
          : `So short a duck is free in Half-Life. CS 1.6 drops to ${brief(second.slowest, 0)} u/s.`,
      },
    };
  },

  draw({ take, lanes }, { box, narrow, now }) {
    const [stage, strips] = withTimeline(box, STRIPS.length);
    const [upper, lower] = splitRows(stage, stage.height / 2 - 6, 12);
    return (
      <>
        {drawLane(lanes[0], upper, narrow, now)}
        {drawLane(lanes[1], lower, narrow, now)}
        <Timeline box={strips} take={take} now={now} strips={STRIPS} />
      </>
    );
  },

  table: ({ lanes }) => comparisonTable(Object.fromEntries(lanes.map(({ name, take }) => [name, take]))),
});
