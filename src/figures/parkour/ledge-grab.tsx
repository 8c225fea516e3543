import { brief, count } from '../../drawing/format.ts';
import { boxBetween, splitColumns, splitRows } from '../../drawing/geometry.ts';
import { Handle } from '../../drawing/handle.tsx';
import { Label } from '../../drawing/label.tsx';
import { Player } from '../../drawing/player.tsx';
import { Rect } from '../../drawing/shapes.tsx';
import { SideScene, withTimeline } from '../../drawing/side-scene.tsx';
import { KEYS_STRIP, type Strip, Timeline } from '../../drawing/timeline.tsx';
import { Trail } from '../../drawing/trail.tsx';
import { sideView } from '../../drawing/view.ts';
import { HANGING, PULLING } from '../../movement/games/washoi/facts.ts';
import { washoi } from '../../movement/games/washoi/index.ts';
import { columnOf, type Frame, frameAt } from '../../techniques/take.ts';
import { washoiRules } from '../common-params.ts';
import { defineFigure } from '../define.ts';
import { choice, slider } from '../params.ts';
import { LedgeRays } from './parts/ledge-rays.tsx';
import { ACTIONS, HIGHEST, type LedgeRun, LOWEST, ledgeRun, sweepReach } from './parts/ledge-run.ts';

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
    'Drag the ledge. The bars show every height that this jump can catch, and the close-up shows the frame that decides.',
  games: [washoi],
  params: {
    height: slider({ label: 'Ledge height', unit: 'u', min: LOWEST, max: HIGHEST, step: 1, default: 96 }),
    action: choice({ label: 'After the grab', options: ACTIONS }),
    rules: washoiRules(),
    gap: slider({ label: 'Gap at take-off', unit: 'u', min: 1, max: 60, step: 1, default: 8, tucked: true }),
    yaw: slider({ label: 'Look to one side by', unit: '°', min: 0, max: 30, step: 1, default: 0, tucked: true }),
  },
  height: { wide: 400, narrow: 480 },
  sweep: { uses: ['gap', 'yaw'], run: sweepReach },

  compute({ height, action, rules, gap, yaw }, reach) {
    const run = ledgeRun(height, { gap, yaw }, action, rules);
    const { take, grab, rising, hangTicks, pullTicks } = run;
    const up = frameAt(take, Infinity).feet > height - 1;
    const fastest = rules === 'manual' ? washoi.defaults.ledgeMinFall : 0;
    const falling = take.frames.filter(({ onGround, vz }) => !onGround && vz <= fastest);
    const decisive = grab ?? falling.find(({ x }) => -x < washoi.defaults.ledgeReach) ?? (falling[0] as Frame);
    const lip = height - decisive.feet;
    return {
      ...run,
      reach,
      decisive,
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

  draw({ take, grab, decisive, reach, results }, { box, narrow, now }, { height, rules }) {
    const [stage, strips] = withTimeline(box, 2);
    const [scene, near] = narrow ? splitRows(stage, -160, 6) : splitColumns(stage, -350, 8);
    const view = sideView(scene, { across: [20, 22], up: [-10, narrow ? 200 : 224], follow: 21 });
    const current = frameAt(take, now);
    const ledge: Strip = {
      name: 'ledge',
      cell(frame) {
        const state = columnOf(take, frame, 'ledge');
        return state === HANGING
          ? { text: 'hang', tone: 'in-duck' }
          : state === PULLING && { text: 'pull up', tone: 'gain' };
      },
    };
    const doing = ledge.cell(current) || undefined;
    return (
      <>
        <SideScene view={view} take={take}>
          {results.up && <Player view={view} take={take} frame={frameAt(take, Infinity)} ghost />}
          <Trail
            frames={take.frames}
            at={({ x, z }) => view.at(x, z)}
            now={now}
            tone={(frame) => (ledge.cell(frame) || undefined)?.tone ?? 'ink'}
          />
          <Player view={view} take={take} frame={current} tone={doing?.tone ?? 'standing'} />
        </SideScene>
        {(['manual', 'code'] as const).map((each, column) => {
          const x = 84 + 42 * column;
          const tone = each === rules ? 'gain' : 'muted';
          return (
            <>
              <Rect box={boxBetween(view.at(x - 4, LOWEST), view.at(x + 4, HIGHEST))} tone="muted" opacity={0.12} />
              {reach[each].map(([from, to]) => (
                <>
                  <Rect
                    box={boxBetween(view.at(x - 4, from - 0.5), view.at(x + 4, to + 0.5))}
                    tone={tone}
                    opacity={each === rules ? 1 : 0.5}
                  />
                  <Label text={`${to}`} at={view.at(x, to)} face="number" tone={tone} crowded="hide" />
                </>
              ))}
              <Label text={each} at={view.at(x, LOWEST)} side="below" tone={tone} bare />
            </>
          );
        })}
        <Label text="heights caught" at={view.at(105, 36)} side="below" face="plain" bare />
        <Handle
          at={view.at(52, height)}
          label="Ledge height"
          up="height"
          valuesAt={(point) => ({ height: view.worldAt(point)[1] })}
        />
        <Label
          text={`${brief(height)} u`}
          at={view.at(52, height)}
          side="below"
          gap={15}
          face="number"
          tone="ink"
          bare
        />
        <LedgeRays box={near} take={take} frame={decisive} height={height} caught={!!grab} />
        <Timeline box={strips} take={take} now={now} strips={[KEYS, ledge]} />
      </>
    );
  },
});
