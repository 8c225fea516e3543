import { arc, towards } from '../../drawing/above.tsx';
import { Arrow } from '../../drawing/arrow.tsx';
import { AXES_ROOM } from '../../drawing/chart.tsx';
import { brief, fixed } from '../../drawing/format.ts';
import { boxAround, inset, type Point } from '../../drawing/geometry.ts';
import { Label } from '../../drawing/label.tsx';
import { panels } from '../../drawing/panels.tsx';
import { Player } from '../../drawing/player.tsx';
import { Line, Marker, Rect } from '../../drawing/shapes.tsx';
import { Ghosts, SideScene } from '../../drawing/side-scene.tsx';
import { Trail } from '../../drawing/trail.tsx';
import { sideView } from '../../drawing/view.ts';
import { cs16, csgo, halfLife, hl2, source, tf2 } from '../../movement/games/index.ts';
import { frameAt } from '../../recording/recording.ts';
import { waistOf } from '../../recording/stages.ts';
import { framesIn, speedSlider } from '../common-params.ts';
import { defineFigure } from '../define.ts';
import { byGame, gameSwitch, slider } from '../params.ts';
import {
  arrivalSpeeds,
  CONTACT,
  hopAtRamp,
  RAMP_LENGTH,
  riseAt,
  riseLimit,
  runAtRamp,
  slidingSpeed,
} from './parts/launch-run.ts';
import { SLOPES, SlideMap, SPEEDS } from './parts/slide-map.tsx';
import { SlopeHandle } from './parts/slope-handle.tsx';

const SECONDS = 0.64;
const ARROW_SECONDS = 0.12;
const GAUGE_SECONDS = 0.3;

/** Writes the upward speed, with decimals near the limit, where a whole number would not tell which side it is on. */
function riseText(rise: number, limit: number): string {
  return brief(rise, Math.abs(rise - limit) < 1 ? 2 : 0);
}

export default defineFigure({
  title: 'Hit a ramp fast enough and it turns to ice',
  caption:
    'The player holds forward and never jumps. Green dots are frames on the ground, blue ones frames in the air. In CS:GO and TF2 nobody runs this fast, so the player flies in.',
  params: {
    speed: speedSlider({
      label: 'Speed at the ramp',
      min: SPEEDS[0],
      max: SPEEDS[1],
      limits: arrivalSpeeds,
      step: 1,
      default: byGame({ tf2: 800 }, 650),
    }),
    slope: slider({
      label: 'Slope',
      unit: '°',
      min: SLOPES[0],
      max: SLOPES[1],
      limits: [3, 45],
      step: 0.5,
      default: byGame({ tf2: 30 }, 22),
    }),
    game: gameSwitch(source, halfLife, cs16, csgo, hl2, tf2),
  },
  height: { wide: 290, narrow: 400 },
  restsOn: ['walls, steps and slopes'],

  compute({ game, speed, slope }) {
    const recorder = runAtRamp(game, slope, speed);
    const slides = !recorder.last.onGround;
    const msec = game.frame.usualMsec;
    const last = recorder.play(framesIn(SECONDS, msec) - CONTACT, { msec, forward: game.keyMove });
    const { recording } = recorder;
    const [rise, limit] = [riseAt(speed, slope), riseLimit(game)];
    const hop = hopAtRamp(game, slope, speed);
    const airFrames = recording.frames.filter(({ onGround }) => !onGround).length;
    return {
      recording,
      focus: CONTACT,
      results: {
        slides,
        rise,
        limit,
        needed: slidingSpeed(game, slope),
        airFrames,
        finalSpeed: last.speed,
        hopSpeed: hop.speed,
        hopRise: hop.vz,
      },
      headline: {
        label: 'sliding starts above',
        value: `${fixed(slidingSpeed(game, slope), 1)} u/s`,
        tone: 'velocity',
        success: slides,
        verdict:
          slides || !game.ground.clamped
            ? `Sent up at ${riseText(rise, limit)} u/s: ${slides ? 'too fast to count as on the ground' : 'still on the ground, with friction'}.`
            : `A rise of ${riseText(rise, limit)} u/s is too little: the player lands, and is cut to a run.`,
      },
    };
  },

  draw({ recording, results }, { box, now }, { game, speed, slope }) {
    const [scene, map] = panels(box, [
      { weight: 3, stacked: 5 },
      { weight: 1, stacked: 3 },
    ]);
    const frame = frameAt(recording, now);
    const raised = Math.max(0, frame.top - 186);
    const view = sideView(scene, {
      across: [-120, Math.max(340, frame.x + 110)],
      up: [raised - 22, raised + 226],
      follow: frame.x + 20,
    });
    // Arrows shrink once they are longer than the sliders can make them.
    const shrink = Math.min(1, SPEEDS[1] / speed);
    const ahead = (time: number): Point => view.at(frame.x + frame.vx * time, waistOf(frame) + frame.vz * time);
    // The ground test sees the clipped velocity, which a frame that ends on the ground no longer shows.
    const rise = now === CONTACT ? results.rise : Math.max(0, frame.vz);
    const gauge = (upward: number): Point => view.at(frame.x - 28, frame.feet + upward * GAUGE_SECONDS * shrink);
    const ghosts = [SECONDS, 0.44, 0.25]
      .map((time) => frameAt(recording, framesIn(time, game.frame.usualMsec)))
      .filter(({ x, top }) => Math.abs(x - frame.x) > 90 && x < view.across[1] - 16 && top < view.up[1] - 16);
    const foot = view.at(0, 0);
    const arm = RAMP_LENGTH * 0.6 * view.scale;
    return (
      <>
        <SideScene view={view} recording={recording}>
          <Line points={[foot, ...arc(foot, arm, 0, slope)]} dashed />
          <Ghosts
            view={view}
            recording={recording}
            frames={ghosts}
            current={frame}
            labelOf={(ghost) => fixed(ghost.speed)}
          />
          <Trail
            frames={recording.frames}
            at={({ x, feet }) => view.at(x + recording.body.halfWidth, feet + 3)}
            tone={({ onGround }) => (onGround ? 'gain' : 'velocity')}
          />
          <Player view={view} recording={recording} frame={frame} label={`${fixed(frame.speed)} u/s`} />
          <Arrow from={ahead(0)} to={ahead(ARROW_SECONDS * shrink)} tone="velocity" />
          <Marker at={ahead(0)} />
          <Arrow from={gauge(0)} to={gauge(rise)} tone="velocity" width={3.5} />
          <Rect box={boxAround(gauge(results.limit), 16, 2)} tone="loss" />
        </SideScene>
        <Label text={`limit ${results.limit}`} at={gauge(results.limit)} side="left" gap={12} tone="loss" />
        {rise > 0 && (
          <Label
            text={`${riseText(rise, results.limit)} up`}
            at={gauge(rise > results.limit ? rise + 20 / shrink : rise / 2)}
            side="left"
            gap={12}
            tone="velocity"
          />
        )}
        <Label
          text={`${brief(slope)}°`}
          at={towards(foot, slope / 2, arm)}
          side="right"
          tone="ink"
          face="number"
          crowded="hide"
          bare
        />
        <SlopeHandle hinge={foot} slope={slope} arm={arm} />
        <SlideMap box={inset(map, { ...AXES_ROOM, top: 28, bottom: 20 })} game={game} speed={speed} slope={slope} />
      </>
    );
  },
});
