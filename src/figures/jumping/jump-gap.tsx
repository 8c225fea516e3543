import { Dimension } from '../../drawing/arrow.tsx';
import { brief } from '../../drawing/format.ts';
import type { Point } from '../../drawing/geometry.ts';
import { Handle } from '../../drawing/handle.tsx';
import { Label } from '../../drawing/label.tsx';
import { Player } from '../../drawing/player.tsx';
import { Line } from '../../drawing/shapes.tsx';
import { Ghosts, SideScene } from '../../drawing/side-scene.tsx';
import { Trail } from '../../drawing/trail.tsx';
import { sideView } from '../../drawing/view.ts';
import { apexOf, type Frame } from '../../recording/frame.ts';
import { frameAt } from '../../recording/recording.ts';
import { anyGame } from '../any-game.ts';
import { frameLength, gravity, speedSlider } from '../common-params.ts';
import { defineFigure } from '../define.ts';
import { slider, toggle } from '../params.ts';
import { record } from './parts/attempt.ts';
import { FASTEST, leapAt, STOPPED, speedKept, speedNeeded, widestGap } from './parts/gap.ts';
import { leap, NEVER_LANDS } from './parts/leap.ts';
import { CAP_PARAMS, headroom, RUNNING_JUMP, takeOffSpeed } from './parts/take-off.ts';

export default defineFigure({
  title: 'Can that jump be made?',
  caption:
    'Drag the far ledge. The player leaves the very edge and does not strafe. Dots mark the front corner of the hull.',
  params: {
    gap: slider({
      label: 'Gap',
      unit: 'u',
      min: 80,
      max: 360,
      limits: [40, 4000],
      step: 1,
      default: (game) => Math.min(240, Math.round(takeOffSpeed(game) * 0.07) * 10),
    }),
    speed: speedSlider({
      ...RUNNING_JUMP,
      min: 100,
      max: 600,
      limits: [STOPPED, FASTEST],
      step: 1,
    }),
    duck: toggle({ label: 'Duck in the air', default: true }),
    game: anyGame(),
    rise: slider({
      label: 'Height of the far ledge',
      unit: 'u',
      min: -48,
      max: 72,
      limits: [-4000, 500],
      step: 1,
      default: 16,
      inSettings: true,
    }),
    msec: frameLength({ min: 3 }),
    gravity: gravity({ min: 600 }),
    ...CAP_PARAMS,
  },
  restsOn: ['walls, steps and slopes'],
  height: { wide: 345, narrow: 215 },

  compute({ speed, ...course }) {
    const { game, msec, gravity } = course;
    const { recording, made } = record(leapAt(course, speed));
    const { lands } = leap(game, 0, { msec }, { gravity });
    const kept = speedKept(course, speed);
    const needed = lands ? speedNeeded(course, kept) : FASTEST + 1;
    const slowest = needed <= FASTEST ? record(leapAt(course, needed)) : undefined;
    const widest = lands ? widestGap(course, speed) : 0;
    const arrival = recording.frames.find(({ x }) => x + game.body.halfWidth > -0.2);
    const short = widest > 0 && widest < course.gap;
    let verdict = short
      ? `Short: this speed crosses only ${widest} u.`
      : 'Missed: a ledge this high has to be met at the very top of the jump.';
    if (made)
      verdict = `Made it at ${brief(speed, 1)} u/s, with ${brief(speed - needed, 1)} to spare. This speed crosses up to ${widest} u.`;
    if (made && speed <= needed) verdict = 'Made it, with nothing to spare.';
    if (!made && !short && speed >= needed) verdict = 'Too fast: the player hits the wall on the way up.';
    if (kept < speed - 1)
      verdict = `${made ? 'Made it, though' : 'Too fast:'} the jump cap cuts ${brief(speed)} to ${brief(kept, 0)} u/s.`;
    if (!made && slowest?.made === false)
      verdict = `Not without strafing: a jump at ${needed} u/s is cut by the usual cap.`;
    if (!made && !slowest && !short) verdict = 'Too high: more speed cannot make a jump taller.';
    if (!lands) verdict = NEVER_LANDS;
    const least = `${needed} ${needed > STOPPED ? 'u/s' : 'or less'}`;
    return {
      recording,
      slowest: slowest?.made ? slowest.recording : undefined,
      focus: Math.min(arrival?.index ?? Infinity, recording.frames.length - 1),
      results: { made, needed, widest, possible: slowest?.made ?? false, width: 2 * game.body.halfWidth },
      headline: {
        label: 'speed needed',
        value: slowest ? least : short ? `over ${FASTEST}` : 'none will do',
        tone: 'velocity',
        success: made,
        verdict,
      },
    };
  },

  draw({ recording, slowest, results }, { box, now }, { game, gap, rise }) {
    const current = frameAt(recording, now);
    // The world is measured from the far ledge, but it is the near one that should hold still.
    const tucked = game.body.ducked.top - game.body.ducked.bottom + 4;
    const highest = Math.max(rise, apexOf(recording.frames).feet);
    const [bottom, top] = [Math.min(-48, rise), Math.max(headroom(game) + 2, highest + tucked)];
    // It draws back only for a jump from beyond the sliders' tracks.
    const zoom = Math.max(1, gap / 360, (top - bottom) / 174);
    // A wide picture has room to spare at both ends.
    const spare = Math.max(0, box.width / box.height - 1.6) * zoom;
    const [behind, ahead] = [16 * zoom + 40 * spare, Math.max(290 * zoom + 200 * spare, gap + 40 * zoom)];
    const view = sideView(box, { across: [-gap - behind, ahead - gap], up: [bottom - 20 * zoom, top] });
    const ruler = bottom - 6 * zoom;
    const cornerAt = ({ x, feet }: Frame): Point => view.at(x + recording.body.halfWidth, feet);
    const under = gap > 150 * zoom && slowest && frameAt(slowest, Math.round(slowest.frames.length / 2));
    return (
      <>
        <SideScene view={view} recording={recording}>
          <Ghosts
            view={view}
            recording={recording}
            frames={[recording.frames[0], frameAt(recording, Math.round(recording.frames.length * 0.4))]}
            current={current}
          />
          {slowest && <Line points={slowest.frames.slice(2).map(cornerAt)} tone="velocity" width={1.5} dashed />}
          <Player view={view} recording={recording} frame={current} />
          <Line points={recording.frames.map(cornerAt)} opacity={0.25} />
          <Trail frames={recording.frames} at={cornerAt} now={now} />
          <Dimension from={view.at(-gap, ruler)} to={view.at(0, ruler)} text={`${brief(gap)} u`} side="above" />
        </SideScene>
        {under && (
          <Label
            text={`just enough:\n${results.needed} u/s`}
            at={cornerAt(under)}
            side="below"
            gap={26}
            tone="velocity"
          />
        )}
        <Label
          text={rise === 0 ? 'level' : `${brief(Math.abs(rise))} u\n${rise > 0 ? 'higher' : 'lower'}`}
          at={view.at(0, rise - 3)}
          side="below-right"
          gap={12}
          tone="ink"
          face="number"
          bare
        />
        <Handle
          at={view.at(0, rise)}
          label="Far ledge"
          across="gap"
          up="rise"
          valuesAt={(point) => ({ gap: gap + view.worldAt(point)[0], rise: view.worldAt(point)[1] })}
        />
      </>
    );
  },
});
