import { Arrow } from '../../drawing/arrow.tsx';
import { brief, fixed } from '../../drawing/format.ts';
import { boxBetween, splitColumns, splitRows } from '../../drawing/geometry.ts';
import { Handle } from '../../drawing/handle.tsx';
import { Label } from '../../drawing/label.tsx';
import { Player } from '../../drawing/player.tsx';
import { Clip, Rect } from '../../drawing/shapes.tsx';
import { Terrain } from '../../drawing/terrain.tsx';
import { Trail } from '../../drawing/trail.tsx';
import { sideView } from '../../drawing/view.ts';
import { washoi } from '../../movement/games/washoi/index.ts';
import type { Brush } from '../../movement/run.ts';
import { BodyRecorder } from '../../techniques/body-recorder.ts';
import { block, FAR, FLOOR, resting } from '../../techniques/course.ts';
import { columnOf, type Frame, frameAt } from '../../techniques/take.ts';
import { framesIn, USUAL_MSEC, washoiRules } from '../common-params.ts';
import { defineFigure } from '../define.ts';
import { slider, toggle } from '../params.ts';
import { TimeCharts, traceOf } from './parts/time-chart.tsx';

const [HALF_WIDTH, DECK, TRAVEL, SECONDS, JUMP_FRAME] = [36, 8, 100, 1.6, 10];
const msec = USUAL_MSEC.washoi;

export default defineFigure({
  title: 'A blocked lift turns back, unless it is a crusher',
  caption: 'The lift sets off when you stand on it. Drag the ceiling down into your way.',
  games: [washoi],
  params: {
    ceiling: slider({ label: 'Ceiling', unit: 'u', min: 100, max: 180, step: 1, default: 144 }),
    crusher: toggle({ label: 'Crusher', default: false }),
    damage: slider({ label: 'Damage per hit', unit: '', min: 0, max: 10, step: 1, default: 5, tone: 'loss' }),
    jump: toggle({ label: 'Jump on the way up', default: false, tucked: true }),
    rules: washoiRules({ tucked: true }),
  },
  height: { wide: 330, narrow: 470 },

  compute({ ceiling, crusher, damage, jump, rules }) {
    const fixedWorld = [FLOOR, block([-FAR, FAR], [ceiling, 999])];
    const lift: Brush = {
      ...block([-HALF_WIDTH, HALF_WIDTH], [0, DECK]),
      kind: 'mover',
      travel: TRAVEL,
      crusher,
      damage,
    };
    const recorder = new BodyRecorder(
      washoi,
      { world: [...fixedWorld, lift], start: resting(washoi, { floor: DECK }) },
      rules,
    );
    const { take, washoiPlayer: player } = recorder;
    const offsets = [0];
    while (recorder.last.index < framesIn(SECONDS, msec) && player.health > 0) {
      recorder.step({ msec, jump: jump && recorder.last.index === JUMP_FRAME });
      offsets.push(player.movers[0]?.offset ?? 0);
    }
    const offsetOf = ({ index }: Frame): number => offsets[index] ?? 0;
    const healthOf = (frame: Frame): number => columnOf(take, frame, 'health');
    const stalled = offsets.findIndex(
      (offset, index) => offset === offsets[index - 1] && offset > 0 && offset < TRAVEL,
    );
    const blocked = take.frames[stalled];
    const hit = blocked ? 100 - healthOf(blocked) : 0;
    const [dead, riding] = [player.health <= 0, frameAt(take, JUMP_FRAME)];
    const outcome = crusher
      ? `it keeps pushing, for ${brief((hit * 1000) / msec)} health a second`
      : `it takes ${brief(hit)} health and turns round`;
    return {
      take,
      fixedWorld,
      stalled,
      height: traceOf(take, { name: 'lift’s height, u', tone: 'wish', full: TRAVEL, valueOf: offsetOf }),
      health: traceOf(take, { name: 'health', tone: 'loss', full: 100, steps: !crusher, valueOf: healthOf }),
      focus: blocked?.index ?? 40,
      results: {
        blocked: !!blocked,
        reverses: !!blocked && offsetOf(frameAt(take, stalled + 1)) < offsetOf(blocked),
        dead,
        hit,
        rate: (hit * 1000) / msec,
        step: riding.z - frameAt(take, JUMP_FRAME - 1).z,
        liftSpeed: (1000 * offsetOf(frameAt(take, 1))) / msec,
        ridingSpeed: riding.vz,
        jumpSpeed: frameAt(take, JUMP_FRAME + 1).vz,
        height: riding.top - riding.feet,
      },
      headline: {
        label: 'health left',
        value: brief(Math.max(0, player.health), 1),
        success: !dead,
        verdict: blocked
          ? `Blocked on frame ${stalled}: ${outcome}.`
          : 'Room to spare: the lift carries you to the top.',
      },
    };
  },

  draw({ take, fixedWorld, stalled, height, health }, { box, narrow, now }, { ceiling }) {
    const [stage, panel] = narrow ? splitRows(box, 260, 4) : splitColumns(box, 320, 8);
    const view = sideView(stage, { across: [-60, 60], up: [-8, 192] });
    const current = frameAt(take, now);
    const offset = height.valueOf(current);
    const rise = offset - height.valueOf(frameAt(take, now - 1));
    const pressed = stalled > 0 && now >= stalled && rise === 0 && offset > 0;
    const side = HALF_WIDTH + 10;
    return (
      <>
        <Clip box={stage}>
          <Rect box={boxBetween(view.at(-5, 0), view.at(5, offset))} tone="wish" opacity={0.3} />
          <Terrain view={view} world={fixedWorld} />
          <Rect
            box={boxBetween(view.at(-HALF_WIDTH, offset), view.at(HALF_WIDTH, offset + DECK))}
            tone="wish"
            radius={2}
          />
          <Trail frames={take.frames.slice(Math.max(0, now - 30), now + 1)} at={({ x, z }) => view.at(x, z)} />
          <Player view={view} take={take} frame={current} tone={pressed ? 'loss' : 'standing'} />
          <Arrow from={view.at(side, offset + 4)} to={view.at(side, offset + 4 + rise * 14)} tone="wish" />
        </Clip>
        <Label
          text={`lift: ${fixed((rise * 1000) / msec)} u/s`}
          at={view.at(-HALF_WIDTH, offset + 4)}
          side="left"
          tone="wish"
        />
        <Label
          text={`your velocity:\n${fixed(current.vz)} u/s`}
          at={view.at(-17, current.z)}
          side="left"
          tone="velocity"
        />
        {pressed && <Label text="no room" at={view.at(17, ceiling)} side="below-right" tone="loss" />}
        <Label
          text={`ceiling, ${brief(ceiling)} u`}
          at={view.at(-70, ceiling)}
          side="above-right"
          gap={1}
          tone="ink"
          bare
        />
        <Handle
          at={view.at(78, ceiling)}
          label="Ceiling"
          up="ceiling"
          valuesAt={(point) => ({ ceiling: view.worldAt(point)[1] })}
        />
        <TimeCharts box={panel} take={take} now={now} seconds={SECONDS} traces={[height, health]} />
      </>
    );
  },
});
