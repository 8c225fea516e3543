import { pairs } from 'd3-array';
import { brief, fixed } from '../../drawing/format.ts';
import { type Box, clamp, DEGREE, type Point } from '../../drawing/geometry.ts';
import { Headings, panels } from '../../drawing/panels.tsx';
import { Player } from '../../drawing/player.tsx';
import { Lines } from '../../drawing/shapes.tsx';
import { Ghosts, SideScene } from '../../drawing/side-scene.tsx';
import { Trail } from '../../drawing/trail.tsx';
import { sideView } from '../../drawing/view.ts';
import { cs16, csgo, halfLife, hl2, source, tf2 } from '../../movement/games/index.ts';
import type { Frame } from '../../recording/frame.ts';
import { frameAt, type Recording } from '../../recording/recording.ts';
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
import { SlopeHandle } from './parts/slope-handle.tsx';

const SECONDS = 0.64;

/** How far a view must move, across and up, to keep the player in it. */
function panFor({ x, top }: Frame): Point {
  return [Math.max(0, x - 335), Math.max(0, top - 205)];
}

/** Writes the upward speed, with decimals near the limit, where a whole number would not tell which side it is on. */
function riseText(rise: number, limit: number): string {
  return brief(rise, Math.abs(rise - limit) < 1 ? 2 : 0);
}

export default defineFigure({
  title: 'Hit a ramp fast enough and it turns to ice',
  caption:
    'Your speed comes second, after one with the other outcome. Blue marks a slide. Both players hold forward and never jump. In CS:GO and TF2 nobody runs this fast, so they fly in.',
  params: {
    speed: speedSlider({
      label: 'Speed at the ramp',
      min: 320,
      max: 800,
      limits: arrivalSpeeds,
      step: 1,
      default: byGame({ tf2: 800 }, 650),
    }),
    slope: slider({
      label: 'Slope',
      unit: '°',
      min: 10,
      max: 32,
      limits: [3, 45],
      step: 0.5,
      default: byGame({ tf2: 30 }, 22),
    }),
    game: gameSwitch(source, halfLife, cs16, csgo, hl2, tf2),
  },
  height: { wide: 250, narrow: 450 },
  restsOn: ['walls, steps and slopes'],

  compute({ game, speed, slope }) {
    const msec = game.frame.usualMsec;
    function attempt(arrival: number): { arrival: number; slides: boolean; recording: Recording } {
      const recorder = runAtRamp(game, slope, arrival);
      const slides = !recorder.last.onGround;
      recorder.play(framesIn(SECONDS, msec) - CONTACT, { msec, forward: game.keyMove });
      return { arrival, slides, recording: recorder.recording };
    }
    const own = attempt(speed);
    const { recording, slides } = own;
    const needed = slidingSpeed(game, slope);
    const other = attempt(clamp(50 * Math.floor(((slides ? 0.95 : 1.65) * needed) / 50), ...arrivalSpeeds(game)));
    const runs = other.slides === slides ? [own] : [other, own];
    const [rise, limit] = [riseAt(speed, slope), riseLimit(game)];
    const hop = hopAtRamp(game, slope, speed);
    const airFrames = recording.frames.filter(({ onGround }) => !onGround).length;
    const sent = `The ramp sends you up at ${riseText(rise, limit)} u/s`;
    return {
      recording,
      runs,
      // The picture rests just before either player would leave it.
      focus: recording.frames.findLastIndex(({ index }) =>
        runs.every((run) => panFor(frameAt(run.recording, index)).every((pan) => pan === 0)),
      ),
      results: {
        slides,
        rise,
        limit,
        needed,
        airFrames,
        finalSpeed: frameAt(recording, Infinity).speed,
        hopSpeed: hop.speed,
        hopRise: hop.vz,
      },
      headline: {
        label: 'run needed',
        value: `${fixed(needed, 1)} u/s`,
        tone: 'velocity',
        success: slides,
        verdict: slides
          ? `${sent}, and over ${limit} the ground lets go.`
          : `${sent}, and up to ${limit} the ground holds you.`,
      },
    };
  },

  draw({ recording: own, runs }, { box, now }, { slope }) {
    const places = panels(
      box,
      runs.map(({ arrival, slides, recording }) => ({
        least: 300,
        heading: `At ${brief(arrival)} u/s: ${slides ? `slides, ${frameAt(recording, Infinity).onGround ? 'then runs' : 'with no friction'}` : 'runs, with friction'}`,
      })),
    );
    const scenes = runs.map(({ recording }, place) => {
      const frame = frameAt(recording, now);
      const [ahead, raised] = panFor(frame);
      const view = sideView(places[place] as Box, {
        across: [ahead - 50, ahead + 375],
        up: [raised - 16, raised + 235],
      });
      const toe = ({ x, feet }: Frame): Point => view.at(x + recording.body.halfWidth, feet);
      const ice = pairs(recording.frames.slice(CONTACT - 1)).filter(
        ([, { onGround, x }]) => !onGround && x + recording.body.halfWidth < RAMP_LENGTH * Math.cos(slope * DEGREE),
      );
      return (
        <>
          <SideScene view={view} recording={recording}>
            <Lines lines={ice.map((step) => step.map(toe))} tone="velocity" width={12} opacity={0.3} />
            <Ghosts view={view} recording={recording} frames={[frameAt(recording, CONTACT)]} current={frame} />
            <Trail frames={recording.frames} at={toe} tone={({ onGround }) => (onGround ? 'gain' : 'velocity')} />
            <Player
              {...{ view, recording, frame }}
              tone={frame.onGround ? 'standing' : 'velocity'}
              label={`${fixed(frame.speed)} u/s`}
            />
          </SideScene>
          {recording === own && ahead + raised < 30 && (
            <SlopeHandle hinge={view.at(0, 0)} slope={slope} arm={RAMP_LENGTH * 0.3 * view.scale} />
          )}
        </>
      );
    });
    return (
      <>
        <Headings of={places} />
        {scenes}
      </>
    );
  },
});
