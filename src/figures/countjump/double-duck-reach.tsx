import { Arrow, Dimension } from '../../drawing/arrow.tsx';
import { brief, fixed, signed } from '../../drawing/format.ts';
import { between, clamp } from '../../drawing/geometry.ts';
import { Label } from '../../drawing/label.tsx';
import { Player } from '../../drawing/player.tsx';
import { Line } from '../../drawing/shapes.tsx';
import { SideScene } from '../../drawing/side-scene.tsx';
import { sideView } from '../../drawing/view.ts';
import type { Frame } from '../../recording/frame.ts';
import { frameAt } from '../../recording/recording.ts';
import { defineFigure } from '../define.ts';
import { boxRace, failureOf, RACE_PARAMS } from './parts/box-race.ts';

/** The tap, the lift and the duck come on three frames in a row, so they are drawn this many units further apart. */
const SPREAD = 52;

export default defineFigure({
  title: 'A tap and a duck lift your feet twice',
  caption: 'Three moments, drawn apart. The tap lifts the whole hull, and the duck pulls the feet up.',
  params: RACE_PARAMS,
  height: { wide: 340, narrow: 210 },

  compute(race) {
    const run = boxRace(race);
    const { ducker: recording, arrival, lifted, tucked } = run;
    const failure = failureOf(run);
    return {
      recording,
      lifted,
      tucked,
      late: arrival.index < tucked.index,
      focus: arrival.index,
      results: { clean: !failure, feet: arrival.feet },
      headline: {
        label: 'feet at the box',
        value: `${fixed(arrival.feet, 2)} u`,
        success: !failure,
        verdict: failure ?? `The toe gets over a box of ${brief(race.height)} u, with no jump.`,
      },
    };
  },

  draw({ recording, lifted, tucked, late }, { box, now }, { height }) {
    const [current, pressed] = [frameAt(recording, now), frameAt(recording, lifted.index - 1)];
    // A late player is stopped by the box before the three steps, so those are left out.
    const xOf = ({ index, x }: Frame): number => x - (late ? 0 : SPREAD) * clamp(tucked.index - index, 0, 2);
    const view = sideView(box, {
      across: [Math.min(-165, xOf(pressed) - 30), Math.max(50, current.x + 24)],
      up: [-8, 106],
    });
    const steps = [
      { frame: pressed, label: 'tap duck' },
      { frame: lifted, label: 'let go' },
      { frame: tucked, label: 'hold duck' },
    ].filter(() => !late);
    const isNear = (frame: Frame): boolean => Math.abs(xOf(frame) - xOf(current)) < 2 * recording.body.halfWidth;
    return (
      <SideScene view={view} recording={recording}>
        {steps.map(
          ({ frame, label }) => !isNear(frame) && <Player {...{ view, recording, frame, label }} x={xOf(frame)} />,
        )}
        <Player
          view={view}
          recording={recording}
          frame={current}
          x={xOf(current)}
          label={steps.find(({ frame }) => isNear(frame) && frame.command.duck === current.command.duck)?.label}
        />
        {!late && <Line points={[view.at(xOf(lifted), lifted.feet), view.at(tucked.x, lifted.feet)]} dashed />}
        {steps.slice(1).map(({ frame }) => {
          const before = frameAt(recording, frame.index - 1);
          const [from, to] = [view.at(xOf(frame), before.feet), view.at(xOf(frame), frame.feet)];
          return (
            <>
              <Arrow from={from} to={to} tone="gain" width={4} />
              <Label
                text={signed(frame.feet - before.feet)}
                at={between(from, to)}
                side="left"
                gap={8}
                tone="gain"
                face="number"
                size={14}
              />
            </>
          );
        })}
        <Dimension from={view.at(12, 0)} to={view.at(12, height)} text={`${brief(height)} u`} />
      </SideScene>
    );
  },
});
