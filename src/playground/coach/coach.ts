import { count, fixed } from '../../drawing/format.ts';
import { fallDamage } from '../../movement/fall-damage.ts';
import type { Game, Simulation } from '../../movement/game.ts';
import type { GoldSrcGame } from '../../movement/games/goldsrc/facts.ts';
import type { Command } from '../../movement/run.ts';
import type { Frame } from '../../recording/frame.ts';
import { columnOf, frameAt, type Recording } from '../../recording/recording.ts';
import { efficiency, type JumpStats, jumpStats } from '../../techniques/jump-stats.ts';
import { tapIsClean } from '../ducktap.ts';
import { AirLedger, type Forecast, forecast } from './air-ledger.ts';
import { framesToJumpbug, hasJumpbug } from './jumpbug-cue.ts';
import { airCosts, type Cost, type Verdict, verdictOn } from './verdict.ts';

export interface Report extends JumpStats {
  height: number;
  /** The share of the possible gain that was made. */
  efficiency: number;
  verdict: Verdict;
}

interface Airtime {
  frames: number;
  highest: number;
  /** It began with a jump or a ducktap, not at an edge or on a pad. */
  jumped: boolean;
  ledger: AirLedger;
  costs: Cost[];
  /** How many frames before the jumpbug's window duck was let go: negative if it was held past it. */
  early?: number;
}

/** A jump this long after a landing is a new start, not a late hop. */
const HOP_SECONDS = 0.25;
/** A smaller rise could have been walked up, so it is not what a jump was for. */
const LEAST_CLIMB = 20;
/** Columns that are set while something other than a flight holds the player up. */
const HOLDS = ['waterLevel', 'onLadder', 'wallCharging', 'ledge'];

/** Watches every frame, and reports on each jump as it lands. */
export class Coach {
  report: Report | undefined;
  /** Frames until a jumpbug can be made. */
  cue: number | undefined;
  private readonly game: Game;
  private forecast: Forecast | undefined;
  private air: Airtime | undefined;
  private landingSpeed = 0;
  /** Frames on the ground since the landing that the player could have done without. */
  private groundFrames = Infinity;
  private excused = false;
  /** The last flight began with a ducktap. */
  private tapped = false;

  constructor(game: Game) {
    this.game = game;
  }

  before(sim: Simulation, command: Command): void {
    this.forecast = this.air && forecast(sim, command);
    if (this.air && this.cue !== undefined) this.air.early = command.duck ? -1 : this.cue;
    this.excused = !this.air && this.followsLanding(command) && this.needsGroundFrame(sim, command);
  }

  after(sim: Simulation, recording: Recording): void {
    const frame = frameAt(recording, Infinity);
    const previous = frameAt(recording, frame.index - 1);
    const { air } = this;
    if (this.game.columns.some((name) => HOLDS.includes(name) && columnOf(recording, frame, name) > 0))
      this.air = undefined;
    else if (air) this.fly(air, recording, previous, frame);
    else if (previous.onGround && !frame.onGround) this.takeOff(previous, frame);
    else if (this.excused) this.landingSpeed += frame.speed - previous.speed;
    else this.groundFrames++;
    this.cue = framesToJumpbug(sim, frame.command.msec);
  }

  private followsLanding({ msec }: Command): boolean {
    return this.groundFrames * msec <= HOP_SECONDS * 1000 && this.landingSpeed > 0;
  }

  /** A ducktap's press takes a frame on the ground, and in a chain of taps it is right to wait for one that clears the riser. */
  private needsGroundFrame(sim: Simulation, { msec, duck }: Command): boolean {
    if (!this.game.duck.tapLifts || sim.player.inDuck || sim.player.ducked) return false;
    return Boolean(duck) || (this.tapped && !tapIsClean(sim, (_, buttons) => ({ msec, ...buttons })));
  }

  private takeOff(ground: Frame, frame: Frame): void {
    const costs: Cost[] = [];
    this.tapped = !frame.command.jump && ground.inDuck && frame.feet > ground.feet;
    const jumped = Boolean(frame.command.jump) || this.tapped;
    if (this.followsLanding(frame.command)) {
      const cause = `${count(this.groundFrames, 'frame')} late`;
      costs.push({ cause, share: 1 - ground.speed / this.landingSpeed, verb: 'lost' });
    }
    const cap = this.game.jump.cap?.above ?? Infinity;
    if (frame.command.jump && ground.speed > cap) {
      costs.push({
        cause: `Jumped above the cap of ${fixed(cap)}`,
        share: 1 - frame.speed / ground.speed,
        verb: 'lost',
      });
    }
    this.air = { frames: 1, highest: frame.feet, jumped, ledger: new AirLedger(), costs };
  }

  private fly(air: Airtime, recording: Recording, previous: Frame, frame: Frame): void {
    air.frames++;
    air.highest = Math.max(air.highest, frame.feet);
    const stoodUp = previous.ducked && !frame.ducked;
    const bugged = hasJumpbug(this.game) && stoodUp && previous.vz < 0 && frame.vz > 0;
    // Standing up onto the floor begins a frame on the ground, whose friction is no collision.
    if (this.forecast && !bugged && !(stoodUp && frame.onGround)) air.ledger.book(this.forecast, frame.speed);
    if (!frame.onGround && !bugged) return;
    const fall = bugged ? this.jumpbugVerdict(previous) : fallVerdict(air, recording, frame);
    if (air.jumped || fall) this.report = reportOn(this.game, air, recording, frame, fall);
    this.air = undefined;
    this.landingSpeed = frame.speed;
    this.groundFrames = 0;
  }

  private jumpbugVerdict({ vz }: Frame): Verdict {
    return { text: `Jumpbug: no damage from a fall at ${fixed(-vz)} u/s`, good: true };
  }
}

function fallVerdict({ early }: Airtime, recording: Recording, landing: Frame): Verdict | undefined {
  const damage = damageOn(recording, landing);
  return damage > 0 ? { text: `${causeOfHarm(early)}: ${fixed(damage)} health lost`, good: false } : undefined;
}

function damageOn(recording: Recording, landing: Frame): number {
  const { game } = recording;
  if (game.columns.includes('landingSpeed'))
    return fallDamage(game as GoldSrcGame, columnOf(recording, landing, 'landingSpeed'));
  if (!game.columns.includes('health')) return 0;
  const health = recording.column('health');
  return health(landing.index - 1) - health(landing.index);
}

function causeOfHarm(early: number | undefined): string {
  if (early === undefined) return 'A hard landing';
  if (early === 0) return 'Let go of duck in time, but without a fresh jump';
  return early < 0 ? 'Held duck too long' : `Let go of duck ${count(early, 'frame')} early`;
}

function reportOn(game: Game, air: Airtime, recording: Recording, landing: Frame, fall?: Verdict): Report {
  const { frames, highest, ledger, costs } = air;
  const ground = frameAt(recording, landing.index - frames);
  const height = highest - ground.feet;
  const takeOff = frameAt(recording, ground.index + 1);
  const flight = { takeOff, landing, frames, height, time: landing.time - ground.time };
  const stats = jumpStats(game, recording, flight, game.air.strafeKeys);
  // Measured from the first frame in the air, so that the cap is not blamed on the strafing.
  const flown = { ...stats, prestrafe: takeOff.speed, gain: landing.speed - takeOff.speed };
  const ideal = { ...flown, gain: Math.sqrt(takeOff.speed ** 2 + ledger.possible) - takeOff.speed };
  const rise = landing.feet - ground.feet;
  const verdict = verdictOn([...costs, ...airCosts(ledger, landing.speed)], {
    speed: landing.speed,
    fastest: Math.max(ground.speed, landing.speed),
    climb: rise > LEAST_CLIMB ? rise : undefined,
    strafed: recording.frames.slice(takeOff.index).some(({ command }) => command.side),
    cap: game.jump.cap?.above ?? Infinity,
  });
  return {
    ...stats,
    height,
    efficiency: Math.min(1, Math.max(0, efficiency(flown, ideal))),
    verdict: fall ?? verdict,
  };
}
