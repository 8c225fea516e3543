import { Dimension } from '../../drawing/arrow.tsx';
import { brief, count } from '../../drawing/format.ts';
import { Player } from '../../drawing/player.tsx';
import { hanging } from '../../drawing/poses.ts';
import { SideScene, withTimeline } from '../../drawing/side-scene.tsx';
import { KEYS_STRIP, type Strip, Timeline } from '../../drawing/timeline.tsx';
import { Trail } from '../../drawing/trail.tsx';
import { sideView } from '../../drawing/view.ts';
import { washoi } from '../../movement/games/index.ts';
import { HANGING, PULLING } from '../../movement/games/washoi/facts.ts';
import { columnOf, frameAt } from '../../recording/recording.ts';
import { washoiRules } from '../common-params.ts';
import { defineFigure } from '../define.ts';
import { choice, slider } from '../params.ts';
import { RaysFromSide } from './parts/ledge-rays.tsx';
import { decidingMoment, HIGHEST, LOWEST, sweepReach } from './parts/ledge-reach.ts';
import { ACTIONS, type LedgeRun, ledgeRun } from './parts/ledge-run.ts';
import { ReachRail } from './parts/reach-rail.tsx';

/** Units from the bottom of the scene to its top. */
const SEEN = 188;

const KEYS: Strip = {
  name: 'keys',
  cell: (frame) => KEYS_STRIP.cell(frame) || (!!frame.command.forward && { text: '+forward', tone: 'standing' }),
};

function verdictOf({ grab, rising, hangTicks }: LedgeRun, up: boolean, action: string, tooHigh: boolean): string {
  if (!grab && up) return 'Low enough to step onto, so there is nothing to grab.';
  if (!grab)
    return tooHigh
      ? 'Too high: your head is under the lip whenever you may grab.'
      : 'Missed: the lip is never between chest and head while a grab is allowed.';
  if (!up)
    return action === 'nothing' ? 'Caught, but you hang until your grip gives out.' : `Caught, but ${action} lets go.`;
  return `Caught ${rising ? 'on the way up' : 'on the way down'}. You hang for ${count(hangTicks, 'frame')}, then climb.`;
}

export default defineFigure({
  title: 'A ledge is caught between your chest and your head',
  caption:
    'Drag the ledge. The lines are the rays that the game casts on the deciding frame, green where they find what a grab needs.',
  games: [washoi],
  params: {
    height: slider({ label: 'Ledge height', unit: 'u', min: LOWEST, max: HIGHEST, step: 1, default: 96 }),
    action: choice({ label: 'After the grab', options: ACTIONS, inSettings: true }),
    rules: washoiRules(),
    gap: slider({ label: 'Gap at take-off', unit: 'u', min: 1, max: 60, step: 1, default: 8, inSettings: true }),
    yaw: slider({ label: 'Look to one side by', unit: '°', min: 0, max: 30, step: 1, default: 0, inSettings: true }),
  },
  height: { wide: 420, narrow: 420 },
  sweep: { uses: ['gap', 'yaw'], run: sweepReach },

  compute({ height, action, rules, gap, yaw }, reach) {
    const run = ledgeRun(height, { gap, yaw, rules }, action);
    const { recording, grab, rising, hangTicks, pullTicks } = run;
    const up = frameAt(recording, Infinity).feet > height - 1;
    const { index, feelers } = decidingMoment(height, { gap, yaw, rules });
    const decisive = frameAt(recording, index);
    const lip = height - decisive.feet;
    return {
      ...run,
      reach: reach[rules],
      decisive,
      feelers,
      focus: decisive.index + Math.round(hangTicks / 2),
      results: {
        caught: !!grab,
        up,
        lip,
        rising,
        hangTicks,
        pullTicks,
        highest: reach[rules].at(-1)?.[1] ?? 0,
        armLength: washoi.defaults.ledgeReach,
      },
      headline: {
        label: 'lip above feet',
        value: `${brief(lip, 1)} u`,
        success: up,
        verdict: verdictOf(run, up, action, lip > washoi.body.standing.top - washoi.body.standing.bottom),
      },
    };
  },

  draw({ recording, decisive, feelers, reach, results }, { box, now }, { height }) {
    const [scene, strips] = withTimeline(box, 2);
    const current = frameAt(recording, now);
    // The view rises with a player who climbs out of it.
    const bottom = Math.max(-8, current.top - SEEN + 6);
    const width = (SEEN * scene.width) / scene.height;
    const left = -0.45 * width;
    const view = sideView(scene, { across: [left, left + width], up: [bottom, bottom + SEEN] });
    const ledge: Strip = {
      name: 'ledge',
      cell(frame) {
        const state = columnOf(recording, frame, 'ledge');
        return state === HANGING
          ? { text: 'hang', tone: 'in-duck' }
          : state === PULLING && { text: 'pull up', tone: 'gain' };
      },
    };
    const doing = ledge.cell(current) || undefined;
    const holds = doing && current.feet < height - 26;
    const [start, end] = [frameAt(recording, 0), frameAt(recording, Infinity)];
    const apart = current.feet > start.top - 8 || current.x > start.x + 32;
    const deciding = Math.hypot(current.x - decisive.x, current.z - decisive.z) < 1;
    return (
      <>
        <SideScene view={view} recording={recording}>
          {apart && <Player view={view} recording={recording} frame={start} ghost />}
          {results.up && !deciding && <Player view={view} recording={recording} frame={end} ghost />}
          <Trail frames={recording.frames.slice(0, now + 1)} at={({ x, feet }) => view.at(x, feet)} tone="muted" />
          <Player
            view={view}
            recording={recording}
            frame={current}
            tone={doing?.tone ?? 'standing'}
            pose={holds ? hanging(recording, current, [1, height]) : undefined}
          />
          {deciding && <RaysFromSide view={view} feelers={feelers} ledge={height} />}
        </SideScene>
        {deciding && (
          <Dimension
            from={view.at(current.x - 24, current.feet)}
            to={view.at(current.x - 24, height)}
            text={`lip\n${brief(results.lip, 1)} u`}
            side="left"
          />
        )}
        <ReachRail view={view} reach={reach} height={height} />
        <Timeline box={strips} recording={recording} now={now} strips={[KEYS, ledge]} />
      </>
    );
  },
});
