import { brief } from '../../drawing/format.ts';
import { Headings, panels } from '../../drawing/panels.tsx';
import { frameAt } from '../../recording/recording.ts';
import type { Climb } from '../../techniques/stairs.ts';
import { defineFigure } from '../define.ts';
import { EditableClimb } from './parts/editable-climb.tsx';
import { ClimbScene, stairView } from './parts/stair-scene.tsx';
import { climbParams, steadyClimb } from './parts/steady-climb.ts';
import { styleOf } from './parts/taps.ts';
import { repeatingSpeed } from './parts/windows.ts';

const speedOf = ({ recording }: Climb): number => frameAt(recording, 0).speed;

/** Names a climb. Its speed gets the blame for a crash only if the rival, at another speed, reaches the top. */
function headingOf(climb: Climb, rival: Climb | undefined): string {
  const speed = `${brief(speedOf(climb), 1)} u/s`;
  if (!climb.crash) {
    const even = climb.taps.length > 1 && styleOf(climb) === 'constant';
    return `${even ? 'Just right: ' : ''}${speed} reaches the top`;
  }
  const fault = rival && !rival.crash ? `Too ${speedOf(climb) > speedOf(rival) ? 'fast' : 'slow'}: ` : '';
  return `${fault}${speed} hits a step`;
}

export default defineFigure({
  title: 'At the wrong speed, the taps drift into a step',
  caption: 'Each bar is how far along its step a tap starts. Drag the first tap of your own climb, or its top step.',
  height: { wide: 250, narrow: 450 },
  params: climbParams(228),

  compute(values) {
    const own = steadyClimb(values);
    // No speed gains a step with each tap if the steps are too tall.
    const speed = repeatingSpeed({ ...values, steady: true }, [1]);
    const rival = speed ? steadyClimb({ ...values, speed }).climb : undefined;
    const climbs = rival ? [rival, own.climb] : [own.climb];
    return { ...own, climbs, headings: climbs.map((climb) => headingOf(climb, rival)) };
  },

  draw({ climbs, headings }, { box, now }, stairs) {
    const stages = panels(
      box,
      headings.map((heading) => ({ heading })),
    );
    // A scale that changed with the steps would move their handle against the drag.
    const scale = Math.min(1.35, box.width / 274);
    return (
      <>
        <Headings of={stages} />
        {climbs.map((climb, index) => {
          const own = climb === climbs.at(-1);
          const frame = frameAt(climb.recording, own ? now : Infinity);
          const view = stairView(stages[index] ?? box, stairs, frame, [scale, scale]);
          const Scene = own ? EditableClimb : ClimbScene;
          return (
            <Scene
              {...{ view, climb, stairs }}
              now={frame.index}
              mark={({ offset }) => `${brief(offset, 0)} u`}
              measured
            />
          );
        })}
      </>
    );
  },
});
