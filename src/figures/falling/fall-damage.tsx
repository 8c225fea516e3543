import { Arrow } from '../../drawing/arrow.tsx';
import { Axes, chartIn } from '../../drawing/chart.tsx';
import { brief } from '../../drawing/format.ts';
import { boxBetween, inset, type Point, shifted, splitColumns, splitRows } from '../../drawing/geometry.ts';
import { DragArea } from '../../drawing/handle.tsx';
import { Label } from '../../drawing/label.tsx';
import { closeUp, Magnifier } from '../../drawing/magnifier.tsx';
import { Player } from '../../drawing/player.tsx';
import { Area, Line, Marker } from '../../drawing/shapes.tsx';
import { Terrain } from '../../drawing/terrain.tsx';
import { cs16, halfLife } from '../../movement/games/goldsrc/index.ts';
import { cpm, vq3 } from '../../movement/games/quake3/index.ts';
import { washoi } from '../../movement/games/washoi/index.ts';
import { Recorder } from '../../techniques/recorder.ts';
import { frameAt } from '../../techniques/take.ts';
import { defineFigure } from '../define.ts';
import { gameSwitch, slider, toggle } from '../params.ts';
import { damageSteps, FULL_HEALTH, fallFrom, HIGHEST_DROP, harmOf, LOWEST_DROP } from './parts/damage.ts';
import { LONGEST_FALL } from './parts/falls.ts';
import { Gauge } from './parts/gauge.tsx';
import { LedgeScene, ledgeView } from './parts/ledge-scene.tsx';

export default defineFigure({
  title: 'Each game has its own price for a fall',
  caption: 'Drag the ledge. The chart shares its heights, and shows what a drop from each of them costs.',
  params: {
    drop: slider({ label: 'Drop', unit: 'u', min: LOWEST_DROP, max: HIGHEST_DROP, step: 1, default: 420 }),
    crouch: toggle({ label: 'Duck on the way down', default: false }),
    game: gameSwitch(halfLife, cs16, vq3, cpm, washoi),
    armour: slider({ label: 'Armour (Washoi)', unit: '', min: 0, max: 100, step: 5, default: 0, tucked: true }),
  },
  height: { wide: 380, narrow: 480 },
  sweep: { uses: ['game', 'crouch', 'armour'], run: damageSteps },

  compute({ drop, ...faller }, steps) {
    const { setup, command } = fallFrom(faller, drop);
    const recorder = new Recorder(faller.game, setup);
    const landing = recorder.play(LONGEST_FALL, command, ({ onGround, feet }) => onGround && feet < drop / 2);
    const { damage, armourLeft } = harmOf(faller, recorder.simulation);
    // Washoi may stop a fall one frame before it finds the ground.
    const fallSpeed = -Math.min(...recorder.take.frames.map(({ vz }) => vz));
    const health = Math.max(0, FULL_HEALTH - damage);
    const firstCosting = (least: number): number => steps.find(([, cost]) => cost >= least)?.[0] ?? 0;
    const cost = damage > 0 ? `costs ${brief(damage, 1)} health` : 'is free';
    return {
      take: recorder.take,
      steps,
      focus: landing.index,
      results: {
        damage,
        health,
        armourLeft,
        fallSpeed,
        hurtsFrom: firstCosting(0.1),
        tenFrom: firstCosting(10),
        killsFrom: firstCosting(FULL_HEALTH),
      },
      headline: {
        label: 'health lost',
        value: brief(FULL_HEALTH - health, 1),
        tone: damage > 0 ? 'loss' : 'gain',
        verdict: `A drop of ${brief(drop)} u ends at ${brief(fallSpeed, 0)} u/s and ${health > 0 ? cost : 'kills'}.`,
      },
    };
  },

  draw({ take, steps, focus, results }, { box, narrow, now }, { game, drop, armour }) {
    const [upper, below] = splitRows(box, narrow ? -178 : -32);
    const [beside, rest] = splitColumns(upper, narrow ? 0 : 220, narrow ? 0 : 16);
    const glass = narrow
      ? inset(below, { left: 8, top: 40, right: 158, bottom: 2 })
      : inset(beside, { left: 14, top: 8 });
    const [stage, plot] = splitColumns(rest, narrow ? 96 : 120, 36);
    const view = ledgeView(stage, HIGHEST_DROP);
    const corners = [
      [plot.x, view.at(0, 0)[1]],
      [plot.x + plot.width - 18, view.at(0, HIGHEST_DROP)[1]],
    ] as const;
    const chart = chartIn(boxBetween(...corners), [0, FULL_HEALTH], [0, HIGHEST_DROP]);
    const curve = steps.flatMap(([from, cost], index): Point[] => [
      chart.at(cost, from),
      chart.at(cost, (steps[index + 1]?.[0] ?? HIGHEST_DROP + 1) - 1),
    ]);
    const [current, landed] = [frameAt(take, now), now >= focus];
    const lens = narrow
      ? closeUp(glass, [current.x + 22, current.feet + 35], 92)
      : closeUp(glass, [current.x + 8, Math.max(56, current.feet + 44)], 130);
    const mark = chart.at(FULL_HEALTH - results.health, drop);
    const [health, armourNow] = landed ? [results.health, results.armourLeft] : [FULL_HEALTH, armour];
    const healthBar = { x: narrow ? 194 : 28, y: glass.y + 30, width: narrow ? 134 : 178, height: 12 };
    const armourBar = { ...healthBar, y: healthBar.y + 38 };
    const fall = landed ? results.fallSpeed : -current.vz;
    const side = lens.at(current.x + (narrow ? 40 : 30), current.feet + (narrow ? 48 : 56));
    const isWashoi = game === washoi;
    const note = (text: string, cost: number, height: number, side: 'left' | 'right') =>
      height > 0 && <Label text={text} at={chart.at(cost, height)} side={side} gap={9} tone="loss" face="plain" />;
    return (
      <>
        <Axes chart={chart} across={{ name: 'health lost', ticks: [0, 25, 50, 75, 100] }} up={{ name: 'drop (u)' }} />
        <Area points={[...curve, chart.at(0, HIGHEST_DROP)]} tone="loss" />
        <Line points={curve} tone="loss" width={2} />
        <Line points={[view.at(-16, drop), mark]} tone="ink" dashed opacity={0.6} />
        <Marker at={mark} tone={results.damage > 0 ? 'loss' : 'gain'} size={10} />
        {note(`hurts from ${results.hurtsFrom}`, 5, results.hurtsFrom - 14, 'right')}
        {note(`kills from ${results.killsFrom}`, isWashoi ? 97 : 88, results.killsFrom, 'left')}
        {isWashoi && note('leaves 1 health', 97, results.killsFrom - 64, 'left')}
        <DragArea box={chart.box} valuesAt={(point) => ({ drop: chart.worldAt(point)[1] })} />
        <LedgeScene view={view} take={take} now={now} drop={drop} />
        <Magnifier of={view} lens={lens}>
          <Terrain view={lens} world={take.run.world} />
          <Player view={lens} take={take} frame={current} />
          <Arrow from={side} to={shifted(side, 0, fall * (narrow ? 0.06 : 0.14))} tone="velocity" width={3} />
          <Label
            text={`${landed ? 'hit at' : 'falling'}\n${brief(fall, 0)} u/s`}
            at={shifted(side, narrow ? 0 : 10, 0)}
            tone="velocity"
            face="number"
          />
        </Magnifier>
        <Gauge box={healthBar} text={`health ${brief(health, 0)}`} had={FULL_HEALTH} has={health} tone="gain" />
        {(isWashoi || armour > 0) && (
          <Gauge
            box={armourBar}
            text={isWashoi ? `armour ${brief(armourNow, 0)}` : 'armour: Washoi only'}
            had={armour}
            has={armourNow}
            tone="standing"
          />
        )}
      </>
    );
  },
});
