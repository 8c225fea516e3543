import { mean, sum } from 'd3-array';
import { AXES_ROOM, Axes, chartIn } from '../../drawing/chart.tsx';
import { fixed } from '../../drawing/format.ts';
import { type Box, inset, type Point, type Range } from '../../drawing/geometry.ts';
import { Label } from '../../drawing/label.tsx';
import { panels } from '../../drawing/panels.tsx';
import { Line, Marker } from '../../drawing/shapes.tsx';
import { withTimeline } from '../../drawing/side-scene.tsx';
import { keyStrip, type Strip, Timeline } from '../../drawing/timeline.tsx';
import { sideView, type View } from '../../drawing/view.ts';
import { vq3 } from '../../movement/games/index.ts';
import { WEAPONS } from '../../movement/games/quake3/facts.ts';
import { apexOf } from '../../recording/frame.ts';
import { Recorder } from '../../recording/recorder.ts';
import { frameAt, type Recording } from '../../recording/recording.ts';
import { block, FAR, FLOOR, resting } from '../../techniques/course.ts';
import { defineFigure } from '../define.ts';
import { choice, slider, toggle } from '../params.ts';
import { comparisonTable } from '../table.ts';
import { AimHandle, CloseUp } from './parts/blast.tsx';
import { PlasmaWall } from './parts/plasma-wall.tsx';
import { heightOf, shotsOf } from './parts/shots.ts';

const [FRAMES, TALLEST, WALL_X] = [300, 760, 128];
/** A player who ends this far below their highest point has stopped climbing. */
const SAG = 10;
const JUMPS = { released: 'Released', held: 'Held', tapped: 'Tapped' };
const STRIPS: Strip[] = [
  keyStrip('jump', 'jump'),
  { name: 'fire', cell: ({ command }) => !!command.fire && { text: '+attack', tone: 'wish' } },
];

interface Climb {
  pitch: number;
  jump: keyof typeof JUMPS;
  server: 'fast' | 'stock';
  forward: boolean;
}

/** A view `up` tall, centred on `x`. */
function viewAround(box: Box, x: number, up: Range): View {
  return sideView(box, { across: [x - 1, x + 1], up, follow: x });
}

function climb({ pitch, jump, server, forward }: Climb): Recording {
  const msec = vq3.frame.usualMsec;
  const recorder = new Recorder(vq3, {
    settings: server === 'fast' ? { serverMsec: msec } : {},
    world: [FLOOR, block([WALL_X, FAR], [0, FAR])],
    start: resting(vq3, { x: WALL_X - vq3.body.halfWidth - vq3.restGap }),
  });
  recorder.play(FRAMES, ({ index }) => {
    const shooting = recorder.simulation.player.refire <= msec;
    const pressed = index === 0 || jump === 'held' || (jump === 'tapped' && shooting);
    return { msec, pitch, forward: forward ? vq3.keyMove : 0, jump: pressed, fire: 'plasma' };
  });
  return recorder.recording;
}

export default defineFigure({
  title: 'Ten small blasts a second carry you up a wall',
  caption: 'Each ball pushes you up and a little away. The forward key has to bring you back before the next.',
  games: [vq3],
  params: {
    pitch: slider({ label: 'Aim below level', unit: '°', min: 45, max: 85, limits: [20, 89], step: 1, default: 70 }),
    jump: choice({ label: 'Jump key after take-off', options: JUMPS }),
    forward: toggle({ label: 'Forward key', default: true }),
    server: choice({ label: 'Server ticks a second', options: { fast: '125', stock: '20' }, tucked: true }),
  },
  height: { wide: 400, narrow: 480 },

  compute(values) {
    const recording = climb(values);
    const shots = shotsOf(recording);
    const otherJump = values.jump === 'released' ? 'held' : 'released';
    const apex = apexOf(recording.frames);
    const height = heightOf(apex);
    const hits = shots.flatMap(({ blast }) => (blast?.strength ? blast : []));
    const climbs = frameAt(recording, FRAMES).feet > apex.feet - SAG;
    const push = mean(hits, ({ strength }) => strength) ?? 0;
    const lift = sum(hits, (hit) => hit.push[1]) / shots.length;
    const damage = sum(shots, ({ blast }) => blast?.damage);
    const firstWeak = shots.find(({ blast }) => blast && blast.strength < (hits[0]?.strength ?? 0) * 0.85)?.blast;
    const below = firstWeak && firstWeak.at[1] < firstWeak.frame.feet;
    const cause = below ? 'The balls burst too far below your feet' : 'The blasts push you too far from the wall';
    const failure = values.forward ? cause : 'Nothing brings you back to the wall';
    return {
      recording,
      shots,
      apex,
      otherJump,
      other: climb({ ...values, jump: otherJump }),
      focus: (climbs ? hits.at(-5) : firstWeak)?.frame.index ?? apex.index,
      results: {
        height,
        climbs,
        push,
        lift,
        damage,
        each: hits[0]?.damage ?? 0,
        radius: WEAPONS.plasma.radius,
        seconds: frameAt(recording, FRAMES).time,
      },
      headline: {
        label: 'height',
        value: `${fixed(height)} u`,
        success: climbs,
        verdict: climbs
          ? `Each ball adds about ${fixed(lift)} u/s upward. The climb costs ${damage} health.`
          : `${failure}, so the climb stalls.`,
      },
    };
  },

  draw({ recording, shots, apex, other, otherJump, results: { climbs } }, { box, now }, { jump }) {
    const [stage, strips] = withTimeline(box, STRIPS.length);
    const [scenes, plot] = panels(stage, [2, 1]);
    const [whole, near] = panels(scenes, [{ weight: 1, least: 100 }, 2]);
    const current = frameAt(recording, now);
    const last = shots.findLast(({ blast }) => blast && blast.frame.index <= now)?.blast;
    const chart = chartIn(inset(plot, AXES_ROOM), [0, frameAt(recording, FRAMES).time], [0, TALLEST]);
    const curve = ({ frames }: Recording): Point[] => frames.map((frame) => chart.at(frame.time, heightOf(frame)));
    const ahead = apex.feet >= apexOf(other.frames).feet;
    const nameAt = (each: Recording): Point => {
      const frame = frameAt(each, Math.min(220, apexOf(each.frames).index));
      return chart.at(frame.time, heightOf(frame));
    };
    const view = viewAround(near, Math.min(WALL_X - 22, current.x + 8), [current.feet - 22, current.feet + 88]);
    const title = `${fixed(WALL_X - vq3.body.halfWidth - current.x, 1)} u from the wall`;
    return (
      <>
        <PlasmaWall
          view={viewAround(whole, WALL_X - 50, [-30, TALLEST])}
          recording={recording}
          shots={shots}
          now={now}
          apex={apex}
        />
        <CloseUp
          view={view}
          recording={recording}
          shots={shots.filter(({ blast }) => blast === last)}
          now={now}
          title={title}
          missile="ball"
          pixels={view.scale / 3}
        />
        <AimHandle view={view} frame={frameAt(recording, Math.max(1, now))} units={20} />
        <Axes chart={chart} across={{ name: 'seconds' }} up={{ name: 'height, u' }} />
        <Line points={curve(other)} width={1.5} dashed />
        <Line points={curve(recording)} tone="gain" width={2.5} />
        <Marker at={chart.at(current.time, heightOf(current))} tone="gain" />
        <Label
          text={`jump ${jump}`}
          at={nameAt(recording)}
          side={climbs ? (ahead ? 'above-left' : 'below-right') : 'above'}
          tone="gain"
        />
        <Label text={otherJump} at={nameAt(other)} side={ahead ? 'below-right' : 'above-left'} crowded="hide" />
        <Timeline box={strips} recording={recording} now={now} strips={STRIPS} />
      </>
    );
  },

  table: ({ recording, other, otherJump }, { jump }) =>
    comparisonTable({ [`jump ${jump}`]: recording, [`jump ${otherJump}`]: other }),
});
