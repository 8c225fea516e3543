import { clamp } from '../../drawing/geometry.ts';
import { withTimeline } from '../../drawing/side-scene.tsx';
import { keyStrip, Timeline } from '../../drawing/timeline.tsx';
import { frameAt } from '../../recording/recording.ts';
import { framesIn } from '../common-params.ts';
import { defineFigure } from '../define.ts';
import { EditableClimb } from './parts/editable-climb.tsx';
import { stairView } from './parts/stair-scene.tsx';
import { climbParams, steadyClimb } from './parts/steady-climb.ts';

/** The seconds that the time axis leaves for each step, so that a crash does not stretch it. */
const USUAL_TAP = 0.16;

export default defineFigure({
  title: 'Tap duck at every landing, and the stairs do not stop you',
  caption: 'The dots follow the front lower corner of the box. Drag the first tap, or the top step.',
  params: climbParams(200),
  height: { wide: 335, narrow: 265 },

  compute: steadyClimb,

  draw({ recording, climb }, { box, now }, stairs) {
    const [stage, strips] = withTimeline(box, 1);
    const scale = clamp(stage.width / 275, 1.3, 2);
    const view = stairView(stage, stairs, frameAt(recording, now), [scale, scale]);
    const span = Math.max(recording.frames.length - 1, framesIn(USUAL_TAP * stairs.steps, stairs.msec));
    return (
      <>
        <EditableClimb view={view} climb={climb} stairs={stairs} now={now} mark={() => 'duck'} />
        <Timeline box={strips} recording={recording} now={now} strips={[keyStrip('duck')]} span={span} />
      </>
    );
  },
});
