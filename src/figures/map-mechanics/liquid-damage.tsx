import { brief, fixed } from '../../drawing/format.ts';
import { splitColumns, splitRows } from '../../drawing/geometry.ts';
import { Handle } from '../../drawing/handle.tsx';
import { Label } from '../../drawing/label.tsx';
import { Player } from '../../drawing/player.tsx';
import { SideScene } from '../../drawing/side-scene.tsx';
import { sideView } from '../../drawing/view.ts';
import { washoi } from '../../movement/games/washoi/index.ts';
import { BodyRecorder } from '../../techniques/body-recorder.ts';
import { FLOOR, resting } from '../../techniques/course.ts';
import { columnOf, type Frame, frameAt } from '../../techniques/take.ts';
import { framesIn, USUAL_MSEC, washoiRules } from '../common-params.ts';
import { defineFigure } from '../define.ts';
import { choice, slider } from '../params.ts';
import { flood } from './parts/depths.ts';
import { DEPTH_NAMES, Surface } from './parts/liquid.tsx';
import { Meter } from './parts/meter.tsx';
import { TimeCharts, traceOf } from './parts/time-chart.tsx';

/** Hits go by the clock, so the long wait under water can be played in frames of several ticks. */
const LIQUIDS = {
  water: { seconds: 22, ticks: 5, tone: 'velocity' },
  slime: { seconds: 10, ticks: 1, tone: 'gain' },
  lava: { seconds: 10, ticks: 1, tone: 'loss' },
} as const;
const AIR = washoi.defaults.airSeconds;

export default defineFigure({
  title: 'Liquids hurt in lumps, once a second',
  caption:
    'Health and air while you stay in. Drag the surface, or drag along the charts to move through time. In water, each frame here is five of the game’s.',
  games: [washoi],
  params: {
    depth: slider({ label: 'Depth', unit: 'u', min: 4, max: 72, step: 1, default: 68, tone: 'velocity' }),
    liquid: choice({ label: 'Liquid', options: { water: 'Water', slime: 'Slime', lava: 'Lava' } }),
    breath: slider({ label: 'Come up for air at', unit: 's', min: 1, max: 22, step: 0.5, default: 22 }),
    armour: slider({ label: 'Armour', unit: '', min: 0, max: 100, step: 5, default: 0, tucked: true }),
    rules: washoiRules({ tucked: true }),
  },
  height: { wide: 310, narrow: 440 },

  compute({ depth, liquid, breath, armour, rules }) {
    const { seconds, ticks } = LIQUIDS[liquid];
    const msec = ticks * USUAL_MSEC.washoi;
    const start = { ...resting(washoi), armor: armour };
    const recorder = new BodyRecorder(washoi, { world: [FLOOR, flood(depth, liquid)], start }, rules);
    const { take, washoiPlayer: player } = recorder;
    const [still, rising] = [{ msec }, { msec, jump: true }];
    const air = [AIR];
    let breathed = false;
    while (player.health > 0 && recorder.last.index < framesIn(seconds, msec)) {
      const wantsAir: boolean = !breathed && recorder.last.time >= breath;
      breathed ||= wantsAir && player.waterLevel < 3;
      recorder.step(wantsAir && !breathed ? rising : still);
      // Once drowning has begun, the same clock times the hits instead.
      air.push(player.waterLevel < 3 ? AIR : player.drownDamage > 0 ? 0 : (player.drownsAt - player.clock) / 1000);
    }
    const healthColumn = take.columns.indexOf('health');
    const healthOf = ({ row }: Frame): number => row[healthColumn] ?? 0;
    const health = traceOf(take, { name: 'health', tone: 'loss', full: 100, steps: true, valueOf: healthOf });
    const lungs = traceOf(take, {
      name: 'air, s',
      tone: 'velocity',
      full: AIR,
      valueOf: ({ index }) => air[index] ?? 0,
    });
    const hit = take.frames.find((frame) => healthOf(frame) < 100);
    const [dead, time] = [player.health <= 0, recorder.last.time];
    const firstHit = hit ? 100 - healthOf(hit) : 0;
    const opening =
      hit &&
      `The first hit takes ${brief(firstHit, 1)} health, ${hit.index > 1 ? `after ${fixed(hit.time)} s` : 'at once'}`;
    return {
      take,
      health,
      lungs,
      focus: Math.round(recorder.last.index * 0.78),
      results: { dead, time, firstHit, firstHitTime: hit?.time ?? 0, health: Math.max(0, player.health), air: AIR },
      headline: {
        label: dead ? 'dead after' : `health at ${seconds} s`,
        value: dead ? `${fixed(time)} s` : fixed(player.health),
        ...((dead || liquid === 'water') && { success: !dead }),
        verdict: `${opening ?? 'Unharmed: the air never runs out'}.`,
      },
    };
  },

  draw({ take, health, lungs }, { box, narrow, now }, { depth, liquid }) {
    const [stage, panel] = narrow ? splitRows(box, 190, 4) : splitColumns(box, 270, 8);
    const view = sideView(narrow ? splitColumns(stage, 200)[0] : stage, {
      across: [-40, 52],
      up: [-8, narrow ? 92 : 112],
      follow: 6,
    });
    const current = frameAt(take, now);
    const { seconds, tone } = LIQUIDS[liquid];
    const level = columnOf(take, current, 'waterLevel');
    const meters = [
      { name: 'health', value: health.valueOf(current), full: 100, tone: 'loss' },
      { name: 'air', value: lungs.valueOf(current), full: AIR, tone: 'velocity' },
      { name: 'armour', value: columnOf(take, current, 'armor'), full: 100, tone: 'standing' },
    ] as const;
    const shown = take.run.start.armor ? meters : meters.slice(0, 2);
    const placeOf = (row: number): [number, number] =>
      narrow
        ? [stage.x + 268, stage.y + 50 + row * 36]
        : [stage.x + 72 + (row % 2) * 128, stage.y + 2 + (row >> 1) * 30];
    return (
      <>
        <SideScene view={view} take={take}>
          <Surface view={view} brush={flood(depth)} tone={tone} />
          <Player view={view} take={take} frame={current} tone={health.valueOf(current) > 0 ? 'standing' : 'loss'} />
        </SideScene>
        {shown.map((meter, row) => (
          <Meter at={placeOf(row)} {...meter} />
        ))}
        <Label
          text={`level ${level}:\n${DEPTH_NAMES[level]}`}
          at={view.at(17, depth)}
          side={depth > 20 ? 'below-right' : 'above-right'}
          tone={tone}
        />
        <Handle
          at={view.at(-30, depth)}
          label="Surface"
          tone={tone}
          up="depth"
          valuesAt={(point) => ({ depth: view.worldAt(point)[1] })}
        />
        <TimeCharts box={panel} take={take} now={now} seconds={seconds} traces={[lungs, health]} />
      </>
    );
  },
});
