import type { VNode } from 'preact';
import { Arrow } from '../../drawing/arrow.tsx';
import { fixed } from '../../drawing/format.ts';
import { type Box, boxBetween, DEGREE, inset, type Point, shifted, splitRows } from '../../drawing/geometry.ts';
import { Label } from '../../drawing/label.tsx';
import { Player } from '../../drawing/player.tsx';
import { Line, Rect } from '../../drawing/shapes.tsx';
import { SideScene } from '../../drawing/side-scene.tsx';
import { Trail } from '../../drawing/trail.tsx';
import { pinnedView } from '../../drawing/view.ts';
import { hl2 } from '../../movement/games/index.ts';
import { frameAt } from '../../recording/recording.ts';
import { defineFigure } from '../define.ts';
import { choice, slider } from '../params.ts';
import { hop, stanceChoice } from './parts/hops.ts';
import { capOf, type TakeOff } from './parts/take-off.ts';

const JUMPS = 5;
/** The speed at the end of the bars, which perfect ducked hops almost reach. */
const FASTEST = 2500;
const ROW = 27;

function verdictOn(backwards: boolean, late: number, cap: number, first: number, last: number): string {
  if (!backwards) return `Facing forwards, no later jump leaves the ground above the cap of ${fixed(cap)} u/s.`;
  if (late === 0) return `Each hop doubles the speed that you have above the cap of ${fixed(cap)} u/s.`;
  if (last > first) return 'Friction eats into each landing, but the jumps still win back more.';
  return 'Too late: friction takes more on the landings than the jumps give back.';
}

/** A bar for each take-off. It is blue for the speed that came in, and green or red for what the jump did to it. */
function Bars({ box, takeOffs, cap, now }: { box: Box; takeOffs: TakeOff[]; cap: number; now: number }): VNode {
  const track = inset(box, { left: 62, right: 52, top: 26 });
  const at = (speed: number, row: number): Point => [track.x + (speed / FASTEST) * track.width, track.y + row * ROW];
  const bar = (from: number, to: number, row: number) => boxBetween(at(from, row), at(to, row + 0.7));
  return (
    <>
      {takeOffs.map(({ frame, before: { speed: before }, after: { speed: after } }, row) => {
        const opacity = frame.index <= now ? 0.85 : 0.18;
        const gains = after >= before;
        return (
          <>
            <Label text={`jump ${row + 1}`} at={at(0, row + 0.35)} side="left" gap={7} face="plain" bare />
            <Rect box={bar(0, Math.min(before, after), row)} tone="velocity" opacity={opacity} />
            <Rect box={bar(before, after, row)} tone={gains ? 'gain' : 'loss'} opacity={opacity} />
            {frame.index <= now && (
              <Label
                text={fixed(after)}
                at={at(Math.max(before, after, cap), row + 0.35)}
                side="right"
                face="number"
                tone="ink"
                bare
              />
            )}
          </>
        );
      })}
      <Line points={[at(cap, 0.85), at(cap, JUMPS - 0.1)]} tone="ink" width={1.5} dashed />
      <Label text={`cap ${fixed(cap)}`} at={at(cap, JUMPS - 0.1)} side="below" gap={2} tone="ink" bare />
      <Label text="take-off speed, u/s (green: added)" at={at(0, 0)} side="above-right" gap={3} face="plain" bare />
    </>
  );
}

export default defineFigure({
  title: 'Hop backwards, and your extra speed doubles each time',
  caption: 'In each bar, blue is the speed that came in. Green is what the jump added, and red is what it took.',
  params: {
    late: slider({
      label: 'Jump late by',
      unit: 'ticks',
      min: 0,
      max: 8,
      limits: [0, 30],
      step: 1,
      whole: true,
      default: 0,
      tone: 'loss',
    }),
    facing: choice({ label: 'Look', options: { backwards: 'Backwards', forwards: 'Forwards' } }),
    stance: stanceChoice(true),
  },
  games: [hl2],
  height: { wide: 380, narrow: 350 },

  compute({ late, facing, stance }) {
    const [backwards, ducked] = [facing === 'backwards', stance === 'ducked'];
    const { recording, takeOffs } = hop({ style: backwards ? 'abh' : 'forwards', ducked, late, jumps: JUMPS }, 1000);
    const [first = 0, second = 0, third = 0, fourth = 0, last = 0] = takeOffs.map(({ after }) => after.speed);
    const cap = capOf(ducked ? 'ducked' : 'running');
    const [firstExcess, secondExcess, thirdExcess] = [first - cap, second - cap, third - cap];
    return {
      recording,
      takeOffs,
      focus: (takeOffs.at(-1)?.frame.index ?? 0) + 8,
      results: {
        ...{ first, second, third, fourth, last, cap, firstExcess, secondExcess, thirdExcess },
        sprint: hl2.defaults.sprintSpeed,
        most: hl2.defaults.maxVelocity,
        tick: hl2.frame.usualMsec,
      },
      headline: {
        label: 'fifth jump',
        value: `${fixed(last)} u/s`,
        tone: 'velocity',
        success: last > first,
        verdict: verdictOn(backwards, late, cap, first, last),
      },
    };
  },

  draw({ recording, takeOffs, results }, { box, now }) {
    const [stage, under] = splitRows(box, -(JUMPS * ROW + 48));
    const frame = frameAt(recording, now);
    // The camera travels with the player, so the floor and the dots rush past.
    const view = pinnedView(stage, stage.height / 112, [frame.x, 0], [0.5 * stage.width, stage.y + stage.height - 14]);
    const nose = view.at(frame.x + recording.body.halfWidth + 3, (frame.feet + frame.top) / 2);
    const tip = shifted(nose, Math.min(14, frame.speed) + (frame.speed / FASTEST) * 0.3 * stage.width, 0);
    const eye = view.at(frame.x, frame.eye);
    const ahead = Math.cos((frame.command.yaw ?? 0) * DEGREE);
    const sight = shifted(eye, 80 * ahead, 0);
    return (
      <>
        <SideScene view={view} recording={recording}>
          <Trail frames={recording.frames.slice(0, now + 1)} at={({ x, feet }) => view.at(x, feet)} />
          <Player view={view} recording={recording} frame={frame} />
          <Arrow from={eye} to={sight} tone="ink" width={1.5} dashed />
          <Arrow from={nose} to={tip} tone="velocity" width={4} />
        </SideScene>
        <Label text="view" at={sight} side={ahead < 0 ? 'left' : 'above'} tone="ink" />
        <Label text={`${fixed(frame.speed)} u/s`} at={shifted(tip, 0, 4)} side="below" tone="velocity" face="number" />
        <Bars box={under} takeOffs={takeOffs} cap={results.cap} now={now} />
      </>
    );
  },
});
