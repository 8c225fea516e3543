import { brief } from '../../../drawing/format.ts';
import type { GoldSrcGame } from '../../../movement/games/goldsrc/facts.ts';
import { cs16, halfLife } from '../../../movement/games/index.ts';
import type { Frame } from '../../../recording/frame.ts';
import { Recorder } from '../../../recording/recorder.ts';
import { frameAt, type Recording } from '../../../recording/recording.ts';
import { block, FAR, FLOOR, resting } from '../../../techniques/course.ts';
import { frameLength, framesIn } from '../../common-params.ts';
import { gameSwitch, slider } from '../../params.ts';

export interface Race {
  game: GoldSrcGame;
  height: number;
  /** Frames before the last moment that works. */
  early: number;
  msec: number;
}

export const RACE_PARAMS = {
  height: slider({ label: 'Box height', unit: 'u', min: 20, max: 40, limits: [19, 48], step: 1, default: 35 }),
  early: slider({
    label: 'Tap early by',
    unit: 'frames',
    min: -2,
    max: 14,
    limits: [-2, 100],
    step: 1,
    whole: true,
    default: 2,
    tone: 'in-duck',
  }),
  game: gameSwitch(cs16, halfLife),
  msec: frameLength({ min: 4, limits: [1, 50] }),
};

export interface BoxRace {
  ducker: Recording;
  jumper: Recording;
  /** The ducker's frames: lifted by the tap, with the feet pulled up, and at the box's face. */
  lifted: Frame;
  tucked: Frame;
  arrival: Frame;
}

const DURATION = 1.2;
/** Seconds from the start until the hull would meet the box, and until the rival jumps. */
const [TO_BOX, TO_JUMP] = [0.36, 0.04];

/** Two players run at a box whose face is at x = 0. One double ducks, and the other jumps. */
export function boxRace({ game, height, early, msec }: Race): BoxRace {
  const { maxSpeed: speed, friction } = game.defaults;
  const [seconds, frames] = [msec / 1000, framesIn(DURATION, msec)];
  const lead = Math.max(0, framesIn(TO_BOX, msec) - 2 - early);
  // The press and the release come first, so at the last moment the toe meets the lip halfway through a third frame.
  const tapSpeed = game.slowsInDuck ? speed * (1 - friction * seconds) : speed;
  const x = -game.body.halfWidth - seconds * (lead * speed + (2.5 + early) * tapSpeed);
  const setup = { world: [FLOOR, block([0, FAR], [0, height])], start: resting(game, { x, speed }) };
  const running = { msec, forward: game.keyMove };

  const ducker = new Recorder(game, setup);
  ducker.play(lead, running);
  const press = ducker.step({ ...running, duck: true }).index;
  ducker.step(running);
  ducker.play(frames, { ...running, duck: true }, ({ onGround }) => onGround);
  ducker.play(frames - ducker.last.index, running);

  const jumper = new Recorder(game, setup);
  jumper.play(frames, ({ index }) => ({ ...running, jump: index === framesIn(TO_JUMP, msec) }));

  const atFace = ducker.recording.frames.findIndex((frame) => frame.x + game.body.halfWidth > -0.04);
  const ducked = (index: number): Frame => frameAt(ducker.recording, index);
  const [lifted, tucked, arrival] = [ducked(press + 1), ducked(press + 2), ducked(atFace)];
  return { ducker: ducker.recording, jumper: jumper.recording, lifted, tucked, arrival };
}

/** Why the ducker hit the box, if they did. */
export function failureOf({ arrival, tucked }: BoxRace): string | undefined {
  if (arrival.index < tucked.index)
    return 'Too late: the hull hits the box before the feet are up, and all the speed is lost.';
  return arrival.speed > 0 ? undefined : `The feet are only ${brief(arrival.feet)} u up when they reach the box.`;
}
