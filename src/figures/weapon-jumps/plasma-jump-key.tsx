import { Dimension } from '../../drawing/arrow.tsx';
import { fixed } from '../../drawing/format.ts';
import { boxAround, type Point, pointIn } from '../../drawing/geometry.ts';
import { Label } from '../../drawing/label.tsx';
import { Headings, panels } from '../../drawing/panels.tsx';
import { Player } from '../../drawing/player.tsx';
import { Line, Rect } from '../../drawing/shapes.tsx';
import { SideScene } from '../../drawing/side-scene.tsx';
import { pinnedView } from '../../drawing/view.ts';
import { vq3 } from '../../movement/games/index.ts';
import type { Frame } from '../../recording/frame.ts';
import { apexOf } from '../../recording/frame.ts';
import { frameAt } from '../../recording/recording.ts';
import { defineFigure } from '../define.ts';
import { comparisonTable } from '../table.ts';
import { CLIMB_PARAMS, climb, WALL_X } from './parts/plasma-run.ts';
import { Blasts } from './parts/plasma-wall.tsx';
import { heightOf, shotsOf } from './parts/shots.ts';

const { pitch, forward, server } = CLIMB_PARAMS;

export default defineFigure({
  title: 'Let go of jump, and you climb higher',
  caption:
    'Two climbs with the same aim. The view rises with them, and each stops at its highest point. Each star is a blast.',
  games: [vq3],
  params: { pitch, forward: { ...forward, inSettings: true }, server },
  height: { wide: 380, narrow: 360 },

  compute(values) {
    const climbWith = (jump: 'released' | 'held') => {
      const recording = climb({ ...values, jump });
      return { recording, shots: shotsOf(recording), apex: apexOf(recording.frames) };
    };
    const [released, held] = [climbWith('released'), climbWith('held')];
    const cost = Math.round(heightOf(released.apex)) - Math.round(heightOf(held.apex));
    return {
      recording: released.recording,
      released,
      held,
      focus: Math.max(released.apex.index, held.apex.index),
      results: { cost },
      headline: {
        label: cost < 0 ? 'gained by holding jump' : 'lost by holding jump',
        value: `${fixed(Math.abs(cost))} u`,
        verdict:
          cost > 0
            ? 'A held jump weakens the forward key, so you hug the wall less and get less push.'
            : 'Here, holding jump costs nothing.',
      },
    };
  },

  draw({ released, held }, { box, now }) {
    const [left, right] = panels(box, [
      { least: 150, heading: 'Jump released' },
      { least: 150, heading: 'Jump held' },
    ]);
    const shown = ({ recording, apex }: typeof held): Frame => frameAt(recording, Math.min(now, apex.index));
    const [free, slowed] = [shown(released), shown(held)];
    const scale = left.height / Math.max(240, Math.abs(released.apex.feet - held.apex.feet) + 130);
    const middle = Math.max(80, (free.feet + slowed.feet) / 2 + 22);
    const climbers = [
      { ...released, wall: left, frame: free, down: false },
      { ...held, wall: right, frame: slowed, down: true },
    ].map(({ recording, shots, wall, frame, down }) => {
      const view = pinnedView(wall, scale, [Math.min(WALL_X, frame.x + 60), middle], pointIn(wall, 0.76, 0.5));
      const key = pointIn(wall, 0.24, 0.06);
      const lead = Math.round(heightOf(free)) - Math.round(heightOf(frame));
      const [level, feet] = [free, frame].map((each) => view.at(frame.x - 24, each.feet)) as [Point, Point];
      return (
        <SideScene view={view} recording={recording}>
          <Line points={view.across.map((x) => view.at(x, free.feet))} tone="gain" dashed />
          <Blasts view={view} shots={shots} now={frame.index} />
          <Player {...{ view, recording, frame }} label={`${fixed(heightOf(frame))} u`} />
          {lead > 20 && <Dimension from={level} to={feet} text={`${lead} u\nlower`} side="left" tone="loss" />}
          <Rect box={boxAround(key, 64, 28)} tone={down ? 'wish' : 'solid'} radius={5} />
          <Label text="jump" at={key} side="centre" tone={down ? 'card' : 'muted'} crowded="fixed" bare />
        </SideScene>
      );
    });
    return (
      <>
        <Headings of={[left, right]} />
        {climbers}
      </>
    );
  },

  table: ({ released, held }) => comparisonTable({ 'jump released': released.recording, 'jump held': held.recording }),
});
