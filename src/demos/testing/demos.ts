import type { AnySetup } from '../../movement/game.ts';
import { cs16, csgo } from '../../movement/index.ts';
import { Recorder } from '../../recording/recorder.ts';
import type { Recording } from '../../recording/recording.ts';
import { FLOOR, resting } from '../../techniques/course.ts';
import { alternating, steadyMouse } from '../../techniques/strafe.ts';
import { MODES } from '../gokz/modes.ts';
import { type Flying, ScriptedJumper } from '../scripted-jumper.ts';

/** A jump with no mistake that the analysis knows, but for its number of strafes. */
export const CLEAN: Flying = { strafes: 6, rate: 320, duckAt: 65 };

export const KZTIMER = 2;

/** A CS 1.6 player who has stood still for a moment, or is already moving along +x at `speed`. */
export function jumper(speed = 0, setup: Partial<AnySetup> = {}): ScriptedJumper {
  const player = new ScriptedJumper(cs16, { world: [FLOOR], start: resting(cs16, { speed }), ...setup }, 'kz_test');
  return speed > 0 ? player : player.wait(30);
}

/** A run-up, a strafed longjump with a duck at its end, and a perfect hop, on a KZTimer server. */
export function kzTimerRun(): Recording {
  const msec = 1000 / 128;
  const recorder = new Recorder(csgo, {
    world: [FLOOR],
    start: resting(csgo),
    settings: MODES[KZTIMER]?.settings ?? {},
  });
  recorder.play(100, { msec, forward: 450 });
  const pilot = steadyMouse({ game: csgo, msec, keys: 'side' }, alternating(24), 120);
  for (const duckAt of [Infinity, 85]) {
    const { index: first } = recorder.step(pilot(recorder.simulation, { jump: true }));
    recorder.play(
      200,
      ({ index }) => pilot(recorder.simulation, { duck: index > first + duckAt }),
      ({ onGround }) => onGround,
    );
  }
  recorder.play(20, { msec, duck: true });
  return recorder.recording;
}
