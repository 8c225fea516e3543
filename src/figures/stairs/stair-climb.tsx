import { brief } from '../../drawing/format.ts';
import { clamp, inset } from '../../drawing/geometry.ts';
import { Handle } from '../../drawing/handle.tsx';
import { Label } from '../../drawing/label.tsx';
import { panels } from '../../drawing/panels.tsx';
import { withTimeline } from '../../drawing/side-scene.tsx';
import { keyStrip, Timeline } from '../../drawing/timeline.tsx';
import { cs16, halfLife } from '../../movement/games/index.ts';
import { frameAt } from '../../recording/recording.ts';
import { climb as playClimb, stepAt } from '../../techniques/stairs.ts';
import { frameLength, framesIn } from '../common-params.ts';
import { defineFigure } from '../define.ts';
import { gameSwitch } from '../params.ts';
import { LandingLens } from './parts/landing-lens.tsx';
import { airDuck, offset, rise, speed, steps, tread } from './parts/params.ts';
import { ClimbScene, stairView } from './parts/stair-scene.tsx';
import { styleOf, tapStrip, tellingFrame, toesOf, verdictOn } from './parts/taps.ts';

/** The seconds that the time axis leaves for each step, so that a crash does not stretch it. */
const USUAL_TAP = 0.16;
/** How far along its step the handle sits, clear of the landing. */
const HANDLE_OFFSET = 22;

export default defineFigure({
  title: 'A tap at every landing carries you up the stairs',
  caption:
    'The dots follow the front lower corner of the box. Each number is how far along its step a tap starts. Drag the first lift, or the top step.',
  params: {
    speed: speed(200, { limits: [50, 2000] }),
    offset: offset(12),
    rise: rise(8),
    game: gameSwitch(halfLife, cs16),
    tread: tread(32, { inSettings: true }),
    steps: steps(6, { max: 20, limits: [1, 100], inSettings: true }),
    airDuck: airDuck(false),
    msec: frameLength({ min: 2 }),
  },
  height: { wide: 345, narrow: 415 },

  compute({ offset, airDuck, ...approach }) {
    const climb = playClimb({ ...approach, steady: true }, offset, () => airDuck);
    const { recording, taps, crash } = climb;
    const [first] = taps;
    const topSpeed = frameAt(recording, Infinity).speed;
    return {
      recording,
      climb,
      focus: tellingFrame(climb),
      results: {
        clean: !crash,
        style: styleOf(climb),
        taps: taps.length,
        first: first?.kind ?? 'colliding',
        gained: first?.gained ?? 0,
        drift: Math.abs(first?.drift ?? 0),
        airFrames: first ? first.end.index - first.press.index : 0,
        speed: approach.speed,
        tread: approach.tread,
        topSpeed,
      },
      headline: {
        label: crash ? 'steps climbed' : 'speed at the top',
        value: crash
          ? `${stepAt(approach, toesOf(recording, crash))} of ${approach.steps}`
          : `${brief(topSpeed, 0)} u/s`,
        tone: crash ? 'loss' : 'velocity',
        success: !crash,
        verdict: verdictOn(climb, approach),
      },
    };
  },

  draw({ recording, climb }, { box, now }, stairs) {
    const [stage, strips] = withTimeline(box, 2);
    const [scene, side] = panels(stage, [
      { weight: 2.2, stacked: 3 },
      { weight: 1, stacked: 2 },
    ]);
    const lens = inset(side, { top: Math.max(24, side.height - 230), left: 12, right: 14, bottom: 4 });
    const scale = clamp(scene.width / 275, 1.3, 1.85);
    const view = stairView(scene, stairs, frameAt(recording, now), [scale, scale]);
    const lift = view.at(stairs.offset, 0);
    // The handle sits on a high step, which moves furthest and so allows a finer drag.
    const held = Math.min(stairs.steps, 6);
    const edge = view.at(held * stairs.tread + HANDLE_OFFSET, held * stairs.rise);
    const span = Math.max(recording.frames.length - 1, framesIn(USUAL_TAP * stairs.steps, stairs.msec));
    return (
      <>
        <ClimbScene view={view} climb={climb} stairs={stairs} now={now} marks="offsets" />
        <LandingLens box={lens} of={view} climb={climb} stairs={stairs} now={now} />
        {view.across[0] < 0 && view.up[0] < 0 && (
          <Handle
            at={lift}
            label="First lift"
            tone="in-duck"
            across="offset"
            valuesAt={(point) => ({ offset: view.worldAt(point)[0] })}
          />
        )}
        {view.across[1] > held * stairs.tread + HANDLE_OFFSET && view.up[1] > held * stairs.rise && (
          <Handle
            at={edge}
            label="Size of the steps"
            across="tread"
            up="rise"
            valuesAt={(point) => {
              const [across, up] = view.worldAt(point);
              return { tread: (across - HANDLE_OFFSET) / held, rise: up / held };
            }}
          />
        )}
        <Label
          text={`tread ${brief(stairs.tread)}, rise ${brief(stairs.rise)}`}
          at={[scene.x + scene.width, scene.y + scene.height]}
          side="above-left"
          face="plain"
          tone="ink"
          crowded="hide"
          bare
        />
        <Timeline
          box={strips}
          recording={recording}
          now={now}
          strips={[keyStrip('duck'), tapStrip(climb)]}
          span={span}
        />
      </>
    );
  },
});
