import type { VNode } from 'preact';
import { Arrow } from '../../drawing/arrow.tsx';
import { brief } from '../../drawing/format.ts';
import { type Point, shifted } from '../../drawing/geometry.ts';
import { Handle } from '../../drawing/handle.tsx';
import { Label } from '../../drawing/label.tsx';
import { Headings, panels } from '../../drawing/panels.tsx';
import { Player } from '../../drawing/player.tsx';
import { Area } from '../../drawing/shapes.tsx';
import { Ghosts, SideScene } from '../../drawing/side-scene.tsx';
import { star } from '../../drawing/star.ts';
import { Trail } from '../../drawing/trail.tsx';
import { sideView, type View } from '../../drawing/view.ts';
import { cs16, csgo, halfLife, hl2, source, tf2, vq3 } from '../../movement/games/index.ts';
import type { Frame } from '../../recording/frame.ts';
import { frameAt } from '../../recording/recording.ts';
import { defineFigure } from '../define.ts';
import { byGame, choice, gameSwitch } from '../params.ts';
import { rise, speed, tread } from './parts/params.ts';
import { toesOf } from './parts/taps.ts';
import { goUp, START, WAYS, type WayUp } from './parts/ways-up.ts';

const STEPS = 5;

function verdictOn({ recording, hit }: WayUp, height: number): string {
  if (!hit) {
    const [from, to] = [0, Infinity].map((index) => brief(frameAt(recording, index).speed, 0));
    return `No step stops the player, who starts at ${from} u/s and is doing ${to} at the top.`;
  }
  if (hit.before.onGround) return `A rise of ${brief(height)} u is too tall to step up: it is a wall.`;
  const left = hit.after.speed < 1 ? 'nothing' : `only ${brief(hit.after.speed, 0)}, sideways`;
  return `In mid-air a step is a wall. Of ${brief(hit.before.speed, 0)} u/s it leaves ${left}.`;
}

/** One way up, with the player's speed, or what a riser left of it, over their head. */
function Attempt({ view, run: { recording, hit }, now }: { view: View; run: WayUp; now: number }): VNode {
  const current = frameAt(recording, now);
  const cornerAt = (frame: Frame): Point => view.at(toesOf(recording, frame), frame.feet);
  const stop = hit && now >= hit.after.index && hit.after;
  const fate = stop && (stop.speed < 1 ? 'stopped dead' : 'stopped, except sideways');
  return (
    <>
      <SideScene view={view} recording={recording}>
        <Ghosts
          view={view}
          recording={recording}
          frames={[recording.frames[0]]}
          current={current}
          labelOf={({ speed }) => `${brief(speed, 0)} u/s`}
        />
        <Player view={view} recording={recording} frame={current} />
        <Trail
          frames={recording.frames}
          at={cornerAt}
          now={now}
          tone={({ onGround }) => (onGround ? 'ink' : 'velocity')}
        />
        {stop && <Area points={star(cornerAt(stop))} tone="loss" opacity={1} />}
      </SideScene>
      <Label
        text={fate || `${brief(current.speed, 0)} u/s`}
        at={view.at(current.x, current.top)}
        tone={stop ? 'loss' : 'velocity'}
        size={15}
      />
    </>
  );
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
  height: { wide: 245, narrow: 410 },
  restsOn: ['walls, steps and slopes'],

  compute({ way, ...attempt }) {
    const walker = goUp({ ...attempt, steps: STEPS }, 'walk');
    const flier = goUp({ ...attempt, steps: STEPS }, way === 'jump' ? 'jump' : 'fly');
    const run = way === 'walk' ? walker : flier;
    const { recording, hit } = run;
    const last = frameAt(recording, Infinity);
    const lifted = recording.frames.find(({ feet }) => feet > frameAt(recording, 0).feet + 1);
    return {
      recording,
      walker,
      flier,
      focus: last.index,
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

  draw({ walker, flier }, { box, now }, { rise, tread, way }) {
    const stages = panels(box, [
      { heading: 'Arriving on foot' },
      { heading: way === 'jump' ? 'Arriving with a jump' : 'Arriving in the air' },
    ]);
    const [ground, air] = stages.map((stage) =>
      sideView(stage, {
        across: [START - 32, Math.max(160, STEPS * tread) + 44],
        up: [-10, Math.max(152, STEPS * rise + 92)],
      }),
    ) as [View, View];
    const parts = [
      { text: 'riser', tip: ground.at(2 * tread, 1.5 * rise) },
      { text: 'tread', tip: ground.at(3.6 * tread, 3 * rise) },
    ].map((part) => ({ ...part, from: shifted(part.tip, 13, 10) }));
    return (
      <>
        <Headings of={stages} />
        <Attempt view={ground} run={walker} now={now} />
        <Attempt view={air} run={flier} now={now} />
        {parts.map(({ text, tip, from }) => (
          <>
            <Arrow from={from} to={tip} tone="ink" width={1} />
            <Label text={text} at={from} side="right" gap={2} face="plain" tone="ink" crowded="hide" bare />
          </>
        ))}
        <Handle
          at={air.at(STEPS * tread + 24, STEPS * rise)}
          label="Top step"
          across="tread"
          up="rise"
          valuesAt={(point) => {
            const [x, z] = air.worldAt(point);
            return { tread: (x - 24) / STEPS, rise: z / STEPS };
          }}
        />
      </>
    );
  },
});
