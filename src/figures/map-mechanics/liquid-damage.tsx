import { range } from 'd3-array';
import { chartIn } from '../../drawing/chart.tsx';
import { brief, fixed } from '../../drawing/format.ts';
import { inset, pointIn, splitRows } from '../../drawing/geometry.ts';
import { DragArea, Handle } from '../../drawing/handle.tsx';
import { Label } from '../../drawing/label.tsx';
import { Player } from '../../drawing/player.tsx';
import { SideScene } from '../../drawing/side-scene.tsx';
import { pinnedView } from '../../drawing/view.ts';
import { washoi } from '../../movement/games/index.ts';
import type { Frame } from '../../recording/frame.ts';
import { Recorder } from '../../recording/recorder.ts';
import { columnOf, frameAt } from '../../recording/recording.ts';
import { FLOOR, resting } from '../../techniques/course.ts';
import { framesIn, washoiRules } from '../common-params.ts';
import { defineFigure } from '../define.ts';
import { choice, slider } from '../params.ts';
import { frameTable } from '../table.ts';
import { flood } from './parts/depths.ts';
import { cornersOf, HealthChart } from './parts/health-chart.tsx';
import { DEPTH_NAMES, Surface } from './parts/liquid.tsx';

/** Hits go by the clock, so the long wait under water can be played in frames of several ticks. */
const LIQUIDS = {
  water: { seconds: 22, ticks: 5, tone: 'velocity' },
  slime: { seconds: 10, ticks: 1, tone: 'gain' },
  lava: { seconds: 10, ticks: 1, tone: 'loss' },
} as const;
const AIR = washoi.defaults.airSeconds;
/** The units in sight, from under the floor to over a player who has come up for air. */
const [BOTTOM, TOP] = [-6, 92];

export default defineFigure({
  title: 'Liquids hurt in lumps, once a second',
  caption:
    'One player at several moments, over their health. Drag the surface, or drag along the steps to move through time. In water, each frame here is five of the game’s.',
  games: [washoi],
  params: {
    depth: slider({ label: 'Depth', unit: 'u', min: 4, max: 72, step: 1, default: 68, tone: 'velocity' }),
    liquid: choice({ label: 'Liquid', options: { water: 'Water', slime: 'Slime', lava: 'Lava' } }),
    breath: slider({ label: 'Come up for air at', unit: 's', min: 1, max: 22, step: 0.5, default: 22 }),
    armour: slider({ label: 'Armour', unit: '', min: 0, max: 100, step: 5, default: 0, inSettings: true }),
    rules: washoiRules({ inSettings: true }),
  },
  height: { wide: 380, narrow: 330 },

  compute({ depth, liquid, breath, armour, rules }) {
    const { seconds, ticks } = LIQUIDS[liquid];
    const msec = ticks * washoi.frame.usualMsec;
    const start = { ...resting(washoi), armor: armour };
    const recorder = new Recorder(washoi, { settings: { rules }, world: [FLOOR, flood(depth, liquid)], start });
    const { recording } = recorder;
    const { player } = recorder.simulation;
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
    const health = recording.frames.map((frame) => Math.max(0, columnOf(recording, frame, 'health')));
    const healthOf = ({ index }: Frame): number => health[index] ?? 0;
    const hit = recording.frames.find((frame) => healthOf(frame) < 100);
    const [dead, time] = [player.health <= 0, recorder.last.time];
    const firstHit = hit ? 100 - healthOf(hit) : 0;
    const saved = liquid === 'water' && !dead && air.at(-1) !== 0;
    const opening =
      hit &&
      `${hit.index > 1 ? `The air runs out at ${fixed(hit.time)} s` : 'It hurts at once'}, and the first hit takes ${brief(firstHit, 1)} health`;
    return {
      recording,
      health,
      air,
      corners: cornersOf(recording.frames.map((frame) => [frame.time, healthOf(frame)])),
      focus: Math.round(recorder.last.index * (liquid === 'water' ? 0.74 : 1)),
      results: { dead, time, firstHit, firstHitTime: hit?.time ?? 0, health: Math.max(0, player.health), air: AIR },
      headline: {
        label: dead ? 'dead after' : `health at ${seconds} s`,
        value: dead ? `${fixed(time)} s` : fixed(player.health),
        ...((dead || saved) && { success: !dead }),
        verdict:
          saved && hit
            ? 'One breath refills the air, and the hits stop.'
            : `${opening ?? 'Unharmed: the air never runs out'}.`,
      },
    };
  },

  draw({ recording, health, air, corners }, { box, now }, { depth, liquid, armour }) {
    const { seconds, tone } = LIQUIDS[liquid];
    const [stage, panel] = splitRows(box, 0.48 * box.height);
    const view = pinnedView(stage, stage.height / (TOP - BOTTOM), [0, TOP], pointIn(stage, 0, 0));
    const width = 2 * recording.body.halfWidth * view.scale;
    const room = inset(panel, { left: 14 + width / 2, right: 4 + width / 2, top: 30, bottom: 26 });
    const chart = chartIn(room, [0, seconds], [0, 100]);
    const xOf = ({ time }: Frame): number => chart.at(time, 0)[0];
    const [current, tick] = [frameAt(recording, now), frameAt(recording, 1).time];
    const pitch = 1.1 * width;
    const every = Math.ceil((seconds * pitch) / room.width);
    const moments = [current];
    // A copy shows the first frame after a whole second, so that it has taken that second's hit.
    for (const time of [Infinity, ...range(0, seconds, every)]) {
      const frame = frameAt(recording, Math.ceil(time / tick) + 1);
      if (moments.every((other) => Math.abs(xOf(other) - xOf(frame)) >= pitch)) moments.push(frame);
    }
    const breath = air[current.index] ?? 0;
    const status = [
      DEPTH_NAMES[columnOf(recording, current, 'waterLevel')],
      liquid === 'water' && (breath > 0 ? `air for ${brief(breath, 1)} s` : 'no air left'),
      armour > 0 && `armour ${brief(columnOf(recording, current, 'armor'), 1)}`,
    ];
    return (
      <>
        <SideScene view={view} recording={recording}>
          <Surface view={view} brush={flood(depth)} tone={tone} />
          {moments.map((frame) => (
            <Player
              view={view}
              recording={recording}
              frame={frame}
              x={xOf(frame) / view.scale}
              tone={health[frame.index] === 0 ? 'loss' : 'standing'}
              ghost={frame !== current}
            />
          ))}
        </SideScene>
        <Label text={status.filter(Boolean).join(', ')} at={[xOf(current), stage.y]} side="below" tone="ink" />
        <HealthChart chart={chart} corners={corners} current={[current.time, health[current.index] ?? 0]} />
        <DragArea box={panel} cursor="ew-resize" valuesAt={(point) => ({ frame: chart.worldAt(point)[0] / tick })} />
        <Handle
          at={view.at(16 / view.scale, depth)}
          label="Surface"
          tone={tone}
          up="depth"
          valuesAt={(point) => ({ depth: view.worldAt(point)[1] })}
        />
      </>
    );
  },

  table: ({ recording, health, air }) =>
    frameTable(recording, {
      health: ({ index }) => health[index] ?? 0,
      air: ({ index }) => air[index] ?? 0,
      armour: (frame) => columnOf(recording, frame, 'armor'),
    }),
});
