import { Axes, chartIn } from '../../drawing/chart.tsx';
import { brief } from '../../drawing/format.ts';
import { contains, inset, type Point, type Range, splitRows } from '../../drawing/geometry.ts';
import { Handle } from '../../drawing/handle.tsx';
import { Label } from '../../drawing/label.tsx';
import { Player } from '../../drawing/player.tsx';
import { Line, Marker } from '../../drawing/shapes.tsx';
import { Ghosts, SideScene } from '../../drawing/side-scene.tsx';
import { Trail } from '../../drawing/trail.tsx';
import { sideView } from '../../drawing/view.ts';
import { cs16, csgo, halfLife, hl2, source, tf2, vq3 } from '../../movement/games/index.ts';
import type { Frame } from '../../recording/frame.ts';
import { frameAt } from '../../recording/recording.ts';
import { defineFigure } from '../define.ts';
import { byGame, choice, gameSwitch } from '../params.ts';
import { rise, speed, tread } from './parts/params.ts';
import { toesOf } from './parts/taps.ts';
import { goUp, START, WAYS, type Way, type WayUp } from './parts/ways-up.ts';

const STEPS = 5;

function verdictOn({ recording, hit }: WayUp, height: number): string {
  if (!hit) {
    const [from, to] = [0, Infinity].map((index) => brief(frameAt(recording, index).speed, 0));
    return `No riser stops the player, who starts at ${from} u/s and is doing ${to} at the top.`;
  }
  if (hit.before.onGround) return `A rise of ${brief(height)} u is too tall to step up: it is a wall.`;
  const left = hit.after.speed < 1 ? 'nothing' : `only ${brief(hit.after.speed, 0)}, sideways`;
  return `In mid-air a riser is a wall. Of ${brief(hit.before.speed, 0)} u/s it leaves ${left}.`;
}

export default defineFigure({
  title: 'Stairs are a ramp on foot, and a wall in the air',
  caption: 'The dots follow the front lower corner of the box: dark on the ground, blue in the air. Drag the top step.',
  params: {
    rise: rise(12, { min: 4, max: 20, limits: [1, 32] }),
    way: choice({ label: 'Way up', options: WAYS }),
    speed: speed(byGame({ hl2: 400 }, 480), { min: 200, limits: [100, 2000], step: 5 }),
    game: gameSwitch(halfLife, cs16, source, csgo, hl2, tf2, vq3),
    tread: tread(32, { min: 16, max: 36, limits: [8, 48], inSettings: true }),
    sideways: speed(0, { label: 'Sideways speed', min: 0, max: 200, limits: [0, 400], step: 10, inSettings: true }),
  },
  height: { wide: 375, narrow: 345 },
  restsOn: ['walls, steps and slopes'],

  compute({ way, ...attempt }) {
    const runs = (Object.keys(WAYS) as Way[]).map((name) => ({ name, ...goUp({ ...attempt, steps: STEPS }, name) }));
    const run = runs.find(({ name }) => name === way) as WayUp;
    const { recording, hit } = run;
    const last = frameAt(recording, Infinity);
    const lifted = recording.frames.find(({ feet }) => feet > frameAt(recording, 0).feet + 1);
    return {
      recording,
      runs,
      hit,
      focus: hit?.after.index ?? Math.round(last.index * 0.6),
      results: {
        stopped: !!hit,
        speed: attempt.speed,
        left: hit?.after.speed ?? last.speed,
        stepUp: lifted ? lifted.feet - frameAt(recording, 0).feet : 0,
        rise: attempt.rise,
      },
      headline: {
        label: hit ? 'speed after the hit' : 'speed at the top',
        value: `${brief(hit?.after.speed ?? last.speed, 0)} u/s`,
        tone: hit ? 'loss' : 'velocity',
        success: !hit,
        verdict: verdictOn(run, attempt.rise),
      },
    };
  },

  draw({ recording, runs, hit }, { box, now }, { rise, tread, way, speed, sideways }) {
    const [stage, below] = splitRows(box, -112);
    const current = frameAt(recording, now);
    const across: Range = [START - 45, Math.max(235, STEPS * tread + 55)];
    const view = sideView(stage, { across, up: [-8, Math.max(166, STEPS * rise + 66)], follow: current.x });
    const cornerAt = (frame: Frame): Point => view.at(toesOf(recording, frame), frame.feet);
    const plot = inset(below, { top: 26, bottom: 10, left: 44, right: 16 });
    // The chart lines up with the stairs above it, unless they have to pan.
    const under = [plot.x, plot.x + plot.width].map((x) => view.worldAt([x, 0])[0]) as [number, number];
    const pans = view.box.width / view.scale < across[1] - across[0];
    const half = 250 * Math.max(1, Math.ceil(Math.hypot(speed, sideways) / 550));
    const chart = chartIn(plot, pans ? [START, across[1] + 20] : under, [0, 2.2 * half]);
    const speedAt = (frame: Frame): Point => chart.at(toesOf(recording, frame), frame.speed);
    const top = view.at(STEPS * tread + 24, STEPS * rise);
    // A frame that a riser stops may still end on the tread below it.
    const grounded = (current === hit?.after ? hit.before : current).onGround;
    const parts = [
      { text: 'riser', at: view.at(tread, rise / 2), side: 'right' },
      { text: '↑ tread', at: view.at(3.5 * tread, 3 * rise), side: 'below' },
    ] as const;
    return (
      <>
        <SideScene view={view} recording={recording}>
          <Ghosts
            view={view}
            recording={recording}
            frames={[recording.frames[0], recording.frames.at(-1)]}
            current={current}
          />
          <Player view={view} recording={recording} frame={current} label={grounded ? 'on the ground' : 'in the air'} />
          <Trail
            frames={recording.frames}
            at={cornerAt}
            now={now}
            tone={({ onGround }) => (onGround ? 'ink' : 'velocity')}
          />
          {hit && <Marker at={cornerAt(hit.after)} tone="loss" size={9} />}
        </SideScene>
        {top[0] < stage.width && (
          <Handle
            at={top}
            label="Top step"
            across="tread"
            up="rise"
            valuesAt={(point) => {
              const [x, z] = view.worldAt(point);
              return { tread: (x - 24) / STEPS, rise: z / STEPS };
            }}
          />
        )}
        {parts.map(
          ({ text, at, side }) =>
            contains(stage, at, -8) && (
              <Label text={text} at={at} side={side} gap={3} face="plain" tone="ink" crowded="hide" bare />
            ),
        )}
        <Axes chart={chart} up={{ name: 'speed along the way (u/s)', ticks: [0, half, 2 * half] }} />
        {runs.map(({ name, recording: { frames } }) => (
          <Line
            points={frames.map(speedAt)}
            tone={name === way ? 'velocity' : 'muted'}
            width={name === way ? 2.25 : 1}
            dashed={name !== way}
          />
        ))}
        {runs.map(({ name, recording: other, hit: stop }) => (
          <Label
            text={name}
            at={
              stop
                ? chart.at(toesOf(recording, stop.after), stop.before.speed * 0.3)
                : speedAt(frameAt(other, Infinity))
            }
            side={stop ? 'left' : 'right'}
            tone={name === way ? 'velocity' : 'muted'}
          />
        ))}
        <Marker at={speedAt(current)} tone="velocity" />
      </>
    );
  },
});
