import { Arrow, Dimension } from '../../drawing/arrow.tsx';
import { brief, fixed, signed } from '../../drawing/format.ts';
import { inset, type Point, splitColumns, splitRows } from '../../drawing/geometry.ts';
import { Handle } from '../../drawing/handle.tsx';
import { Player } from '../../drawing/player.tsx';
import { Ghosts, SideScene } from '../../drawing/side-scene.tsx';
import { Trail } from '../../drawing/trail.tsx';
import { closeUp, sideView } from '../../drawing/view.ts';
import { cs16, csgo, halfLife, hl2, source, tf2 } from '../../movement/games/index.ts';
import { Recorder } from '../../recording/recorder.ts';
import { frameAt } from '../../recording/recording.ts';
import { waistOf } from '../../recording/stages.ts';
import { frameLength, framesIn, UNSPLIT_FRAMES } from '../common-params.ts';
import { defineFigure } from '../define.ts';
import { byGame, gameSwitch, slider } from '../params.ts';
import { DropComb } from './parts/drop-comb.tsx';
import { LandingLens } from './parts/landing-lens.tsx';
import {
  DROP_LIMITS,
  DROP_STEP,
  DROPS,
  dropFrom,
  dropsAround,
  fallSetup,
  fallStart,
  LONGEST_FALL,
  landingGain,
  speedLimits,
  sweepDrops,
} from './parts/landing-run.ts';

const HOP_SECONDS = 0.3;
const ARROW_SECONDS = 0.14;

export default defineFigure({
  title: 'A ramp boosts you only if you really hit it',
  caption: 'The player falls onto a ramp and hops off. Nudge the drop, and watch the last step in the close-up.',
  params: {
    drop: slider({
      label: 'Drop',
      unit: 'u',
      min: DROPS[0],
      max: DROPS[1],
      limits: DROP_LIMITS,
      step: DROP_STEP,
      default: byGame({ hl2: 69 }, 67),
    }),
    msec: frameLength({ limits: UNSPLIT_FRAMES, min: 4, tucked: false }),
    slope: slider({
      label: 'Slope',
      unit: '°',
      min: 5,
      max: 35,
      limits: [1, 45],
      step: 0.5,
      default: 26.5,
      tucked: true,
    }),
    speed: slider({
      label: 'Speed',
      unit: 'u/s',
      min: 100,
      max: 400,
      limits: speedLimits,
      step: 10,
      default: 300,
      tucked: true,
    }),
    game: gameSwitch(source, halfLife, cs16, csgo, hl2, tf2),
  },
  height: { wide: 405, narrow: 470 },
  notCs2: true,
  restsOn: ['walls, steps and slopes'],
  sweep: { uses: ['game', 'slope', 'speed', 'msec'], run: sweepDrops },

  compute(fall, swept) {
    const { game, speed, msec } = fall;
    const drops = dropsAround(fall.drop);
    const gains = drops[0] === DROPS[0] ? swept : drops.map((drop) => landingGain({ ...fall, drop }));
    const recorder = new Recorder(game, fallSetup(fall));
    const landing = recorder.play(LONGEST_FALL, { msec }, ({ onGround }) => onGround);
    recorder.play(framesIn(HOP_SECONDS, msec), { msec, jump: true });
    const last = frameAt(recorder.recording, landing.index - 1);
    const fallSpeed = (game.defaults.gravity * msec) / 2000 - last.vz;
    const aim: Point = [last.x - game.body.halfWidth + (speed * msec) / 1000, last.feet - (fallSpeed * msec) / 1000];
    const struck = Math.abs(landing.speed - speed) > 0.01;
    const gain = struck ? landing.speed - speed : 0;
    const odds = (100 * gains.filter((each) => each > 0).length) / gains.length;
    const missed = 'A frame ends inside the ground layer, so the fall is cancelled without a hit.';
    const change = `${fixed(speed)} u/s becomes ${fixed(landing.speed)}`;
    const hop = frameAt(recorder.recording, landing.index + 1);
    const hit =
      game.jump.cap && landing.speed > game.jump.cap.above && hop.speed < landing.speed - 1
        ? `The ramp is hit and ${change}, but the hop cuts that to ${fixed(hop.speed)}.`
        : `One step crosses the whole layer and hits the ramp: ${change}.`;
    return {
      recording: recorder.recording,
      focus: landing.index,
      landing,
      aim,
      drops,
      gains,
      results: { struck, before: speed, after: landing.speed, gain, fallSpeed, odds },
      headline: {
        label: 'speed gained',
        value: `${signed(gain)} u/s`,
        tone: struck ? 'gain' : 'loss',
        success: struck,
        verdict: struck ? hit : missed,
      },
    };
  },

  draw({ recording, landing, aim, drops, gains, results }, { box, narrow, now }, fall) {
    const { drop, slope } = fall;
    const [pictures, comb] = splitRows(box, narrow ? -92 : -100, 4);
    const [whole, glass] = narrow ? splitRows(pictures, 208) : splitColumns(pictures, -270, 12);
    const [start, highest] = [fallStart(fall), fallStart({ ...fall, drop: Math.max(DROPS[1], drop) })];
    const right = Math.max(160, frameAt(recording, Infinity).x - 30);
    const view = sideView(whole, {
      across: [highest.x - 20, right],
      up: [-Math.max(30, highest.z / 16), highest.z + 76],
    });
    const lens = closeUp(inset(glass, { top: 22, right: 16, left: narrow ? 16 : 0 }), [0.5, 1.8], narrow ? 11 : 15);
    const [frame, first] = [frameAt(recording, now), frameAt(recording, 0)];
    const ahead = (time: number): Point => view.at(frame.x + frame.vx * time, waistOf(frame) + frame.vz * time);
    const grip = view.at(start.x, start.z);
    return (
      <>
        <SideScene view={view} recording={recording}>
          <Ghosts view={view} recording={recording} frames={[first, frameAt(recording, Infinity)]} current={frame} />
          <Trail
            frames={recording.frames}
            at={({ x, feet }) => view.at(x - recording.body.halfWidth, feet)}
            now={now}
          />
          <Player view={view} recording={recording} frame={frame} label={`${fixed(frame.speed)} u/s`} />
          <Arrow from={ahead(0)} to={ahead(ARROW_SECONDS)} tone="velocity" />
        </SideScene>
        <Dimension
          from={view.at(start.x, start.z - drop)}
          to={grip}
          text={`${brief(drop)} u`}
          side={drop < 40 ? 'below-left' : 'right'}
        />
        <LandingLens {...{ view, lens, recording, landing, aim, slope, now }} struck={results.struck} />
        <DropComb
          box={inset(comb, { top: 24, left: 44, right: 26, bottom: 26 })}
          drops={drops}
          gains={gains}
          drop={drop}
          gain={results.gain}
        />
        <Handle at={grip} label="Drop" up="drop" valuesAt={(at) => ({ drop: dropFrom(fall, view.worldAt(at)[1]) })} />
      </>
    );
  },

  table: ({ drops, gains }) => ({
    columns: ['drop', 'speed gained'],
    rows: drops.map((drop, index) => [drop, gains[index] ?? 0]),
  }),
});
