import { clamp, inset } from '../../drawing/geometry.ts';
import { panels } from '../../drawing/panels.tsx';
import { frameAt } from '../../recording/recording.ts';
import { defineFigure } from '../define.ts';
import { EditableClimb } from './parts/editable-climb.tsx';
import { LandingLens } from './parts/landing-lens.tsx';
import { stairView } from './parts/stair-scene.tsx';
import { climbParams, steadyClimb } from './parts/steady-climb.ts';

export default defineFigure({
  title: 'Too fast or too slow, and the taps drift into a step',
  caption: 'The same climb at another speed. Each number is how far along its step a tap starts.',
  // The crash comes high on the stairs, and a lower picture would pan under a dragged handle.
  height: { wide: 305, narrow: 380 },
  params: climbParams(228),

  compute: steadyClimb,

  draw({ recording, climb }, { box, now }, stairs) {
    const [scene, side] = panels(box, [
      { weight: 2.2, stacked: 3 },
      { weight: 1, stacked: 2 },
    ]);
    const lens = inset(side, { top: Math.max(24, side.height - 230), left: 12, right: 14, bottom: 8 });
    const scale = clamp(scene.width / 275, 1.3, 1.85);
    const view = stairView(scene, stairs, frameAt(recording, now), [scale, scale]);
    return (
      <>
        <EditableClimb view={view} climb={climb} stairs={stairs} now={now} />
        <LandingLens box={lens} of={view} climb={climb} stairs={stairs} now={now} />
      </>
    );
  },
});
