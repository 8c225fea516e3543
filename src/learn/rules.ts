import type { Keys } from '../movement/facts.ts';
import { classOf } from '../movement/settings.ts';
import type { MyGame } from '../my-game/my-game.ts';
import { type JumpCap, jumpCap } from '../playground/jump-cap.ts';
import { FLOOR, resting } from '../techniques/course.ts';

/**
 * How a hop is timed. `hold`: the key stays down. `early`: it is pressed again in the air, and waits for the floor.
 * `wheel`: only a press on the ground counts. `key`: the same, but a press in the air is a second jump, so no wheel.
 */
export type Hopping = 'hold' | 'early' | 'wheel' | 'key';

/** What the course needs to know about a game. Servers change all of it, so it is found by trying. */
export interface Rules {
  mine: MyGame;
  keys: Keys;
  hopping: Hopping;
  runSpeed: number;
  cap: JumpCap | undefined;
}

const RUN_UP_MSEC = 2000;
const LONGEST_JUMP_MSEC = 4000;
const ANY_SPEED = 100;

function runSpeedOf({ game, msec, settings }: MyGame): number {
  const sim = game.start({ settings, world: [FLOOR], start: resting(game) });
  for (let time = 0; time < RUN_UP_MSEC; time += msec) sim.step({ msec, forward: game.keyMove });
  return sim.player.velocity.x;
}

/** Whether a jump is followed by another, with the key down throughout or let go of on the way up. */
function hopsAgain({ game, msec, settings }: MyGame, letsGo: boolean): boolean {
  // From a standstill, Quake III's overbounce would throw the player up again, and pass for a hop.
  const sim = game.start({ settings, world: [FLOOR], start: resting(game, { speed: ANY_SPEED }) });
  const { velocity } = sim.player;
  sim.step({ msec });
  sim.step({ msec, jump: true });
  // Landing can give a little upward speed too.
  const hopSpeed = velocity.z / 2;
  let fell = false;
  for (let time = 0; time < LONGEST_JUMP_MSEC; time += msec) {
    sim.step({ msec, jump: fell || !letsGo });
    if (fell && velocity.z > hopSpeed) return true;
    fell ||= velocity.z < 0;
  }
  return false;
}

function hoppingOf(mine: MyGame): Hopping {
  if (hopsAgain(mine, false)) return 'hold';
  if (classOf(mine.game, mine.settings)?.airJump) return 'key';
  return hopsAgain(mine, true) ? 'early' : 'wheel';
}

export function rulesOf(mine: MyGame): Rules {
  return {
    mine,
    keys: mine.game.air.strafeKeys,
    hopping: hoppingOf(mine),
    runSpeed: runSpeedOf(mine),
    cap: jumpCap(mine),
  };
}
