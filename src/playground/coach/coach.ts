import { count, fixed, signed } from '../../drawing/format.ts';
import { DEGREE } from '../../drawing/geometry.ts';
import { fallDamage, hasFallDamage } from '../../movement/fall-damage.ts';
import type { Game, Simulation } from '../../movement/game.ts';
import type { Command } from '../../movement/run.ts';
import { classOf } from '../../movement/settings.ts';
import type { MyGame } from '../../my-game/my-game.ts';
import { floorUnder } from '../../recording/floor-under.ts';
import type { Frame } from '../../recording/frame.ts';
import { columnOf, frameAt, type Recording } from '../../recording/recording.ts';
import { efficiency, type JumpStats, jumpStats } from '../../techniques/jump-stats.ts';
import { tapIsClean } from '../ducktap.ts';
import { type JumpCap, jumpCap } from '../jump-cap.ts';
import { AirLedger, type Forecast, forecast } from './air-ledger.ts';
import { framesToJumpbug } from './jumpbug-cue.ts';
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
  /** The flight began with a jump or a ducktap, and not at an edge or on a pad. */
  jumped: boolean;
  ledger: AirLedger;
  costs: Cost[];
  /** How many frames before the jumpbug's window duck was let go: negative if it was held past it. */
  early?: number;
  /** The speed that a back hop's take-off added. */
  boost?: number;
  /** The frame on which a blast of the player's own first pushed them. */
  blast?: Frame;
}

/** A jump this long after a landing is a new start, not a late hop. */
const HOP_SECONDS = 0.25;
/** The least rise that counts as jumping onto something. A smaller one could have been walked up. */
const LEAST_CLIMB = 20;
/** Only a player this many times over the cap is told to turn round. A slower one is just hopping. */
const BACK_HOP_FROM = 1.2;
/** Columns that are set while something other than a flight holds the player up. */
const HOLDING_COLUMNS = ['waterLevel', 'onLadder', 'wallCharging', 'ledge'];

/** What the game's players call one of its frames. */
export function frameWord({ frame }: Game): string {
  return frame.rateName === 'tick' ? 'tick' : 'frame';
}

function wasBlasted({ missiles }: Simulation): boolean {
  return missiles.some(({ exploded, push }) => exploded && push.length() > 0);
}

/** Watches every frame, and reports on each jump as it lands. */
export class Coach {
  report: Report | undefined;
  /** Frames until a jumpbug can be made. */
  cue: number | undefined;
  private readonly mine: MyGame;
  private readonly game: Game;
  private readonly cap: JumpCap | undefined;
  /** Standing up put the feet on the floor at the start of this frame, so a jump could leave it within the frame. */
  private touched = false;
  private blast: Frame | undefined;
  private forecast: Forecast | undefined;
  private air: Airtime | undefined;
  private landingSpeed = 0;
  /** Frames on the ground since the landing that the player could have done without. */
  private groundFrames = Infinity;
  private excused = false;
  /** The last flight began with a ducktap. */
  private tapped = false;

  constructor(mine: MyGame) {
    this.mine = mine;
    this.game = mine.game;
    this.cap = jumpCap(mine);
  }

  before(sim: Simulation, command: Command): void {
    this.forecast = this.air && forecast(sim, command);
    if (this.air && this.cue !== undefined) this.air.early = command.duck ? -1 : this.cue;
    this.touched = false;
    sim.onStage = (stage) => {
      if (stage === 'duck') this.touched = sim.player.onGround;
    };
    this.excused = !this.air && this.followsLanding(command) && this.needsGroundFrame(sim, command);
  }

  after(sim: Simulation, recording: Recording): void {
    const frame = frameAt(recording, Infinity);
    const previous = frameAt(recording, frame.index - 1);
    const { air } = this;
    if (this.game.columns.some((name) => HOLDING_COLUMNS.includes(name) && columnOf(recording, frame, name) > 0))
      this.air = undefined;
    else if (air) this.fly(air, recording, previous, frame, wasBlasted(sim));
    else if (previous.onGround && !frame.onGround) this.takeOff(previous, frame);
    else if (this.excused) this.landingSpeed += frame.speed - previous.speed;
    else this.groundFrames++;
    if (wasBlasted(sim)) this.blast = frame;
    // A blast lifts a standing player only on the next frame.
    if (this.air && this.blast && this.blast.index >= frame.index - 1) this.air.blast ??= this.blast;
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
      const cause = `${count(this.groundFrames, frameWord(this.game))} late`;
      costs.push({ cause, share: 1 - ground.speed / this.landingSpeed, verb: 'lost' });
    }
    this.air = { frames: 1, highest: frame.feet, jumped, ledger: new AirLedger(), costs };
    const { cap } = this;
    if (!frame.command.jump || !cap) return;
    const share = 1 - frame.speed / ground.speed;
    if (this.game.jump.boost) {
      const yaw = (frame.command.yaw ?? 0) * DEGREE;
      const backwards = ground.vx * Math.cos(yaw) + ground.vy * Math.sin(yaw) < 0;
      if (backwards && share < 0 && !frame.command.forward) this.air.boost = frame.speed - ground.speed;
      else if (!backwards && ground.speed > BACK_HOP_FROM * cap.above)
        costs.push({ cause: 'Looked forwards while over the cap', share, verb: 'lost' });
    } else if (cap.punishes && ground.speed > cap.above) {
      costs.push({ cause: `Jumped above the cap of ${fixed(cap.above)}`, share, verb: 'lost' });
    }
  }

  private fly(air: Airtime, recording: Recording, previous: Frame, frame: Frame, blasted: boolean): void {
    const { game, settings } = this.mine;
    const rose = !frame.onGround && frame.vz > Math.max(0, previous.vz) && Boolean(frame.command.jump);
    const bounced = rose && this.touched;
    const bugged = bounced && -previous.vz > (game.safeLanding ?? Infinity);
    if (bounced && !bugged) {
      // Half-Life 2's legs come down and jump within one tick, on most hops.
      this.land(air, recording, previous, undefined);
      this.takeOff(previous, frame);
      return;
    }
    air.frames++;
    air.highest = Math.max(air.highest, frame.feet);
    if (rose && !bounced && !blasted && classOf(game, settings)?.airJump) {
      air.costs.push({ cause: 'Jumped again in the air', share: 1 - frame.speed / previous.speed || 0, verb: 'lost' });
    } else if (this.forecast && !this.touched && !blasted) {
      // Standing up onto the floor begins a frame on the ground, whose friction is no collision.
      air.ledger.book(this.forecast, frame.speed);
    }
    const jumpbug = { text: `Jumpbug: no damage from a fall at ${fixed(-previous.vz)} u/s`, good: true };
    if (bugged) this.land(air, recording, frame, jumpbug);
    else if (frame.onGround) this.land(air, recording, frame, fallVerdict(air, recording, frame));
  }

  private land(air: Airtime, recording: Recording, landing: Frame, fall: Verdict | undefined): void {
    if (air.jumped || air.blast || fall) this.report = reportOn(this.cap, air, recording, landing, fall);
    this.air = undefined;
    this.landingSpeed = landing.speed;
    this.groundFrames = 0;
  }
}

function fallVerdict({ early, blast }: Airtime, recording: Recording, landing: Frame): Verdict | undefined {
  const { game } = recording;
  const damage = damageOn(recording, landing);
  if (damage <= 0) return undefined;
  // A rocket jumper holds duck for the blast, and was not trying for a jumpbug.
  const cause = causeOfHarm(blast ? undefined : early, frameWord(game));
  return { text: `${cause}: ${game.fall?.approximate ? 'about ' : ''}${fixed(damage)} health lost`, good: false };
}

function damageOn(recording: Recording, landing: Frame): number {
  const { game, run } = recording;
  if (hasFallDamage(game)) {
    const measured = game.columns.includes('landingSpeed');
    const speed = measured ? columnOf(recording, landing, 'landingSpeed') : -frameAt(recording, landing.index - 1).vz;
    return fallDamage(game, speed, run.settings);
  }
  if (!game.columns.includes('health')) return 0;
  const health = recording.column('health');
  return health(landing.index - 1) - health(landing.index);
}

function causeOfHarm(early: number | undefined, frame: string): string {
  if (early === undefined) return 'A hard landing';
  if (early === 0) return 'Let go of duck in time, but without a fresh jump';
  return early < 0 ? 'Held duck too long' : `Let go of duck ${count(early, frame)} early`;
}

function trickOf({ boost, blast }: Airtime, { duck }: Game, height: number): string | undefined {
  if (boost) return `Back hop: ${signed(boost)} u/s from the jump`;
  if (!blast) return undefined;
  const hint = duck.airLift > 0 && !blast.ducked ? '. Ducked, you would go higher' : '';
  return `The blast took you ${fixed(height)} units up${hint}`;
}

function reportOn(
  cap: JumpCap | undefined,
  air: Airtime,
  recording: Recording,
  landing: Frame,
  fall?: Verdict,
): Report {
  const { game } = recording;
  const { frames, highest, ledger, costs } = air;
  const ground = frameAt(recording, landing.index - frames);
  const height = highest - floorUnder(recording, ground);
  const takeOff = frameAt(recording, ground.index + 1);
  const flight = { takeOff, landing, frames, height, time: landing.time - ground.time };
  const stats = jumpStats(game, recording, flight, game.air.strafeKeys);
  // Measured from the first frame in the air, so that the cap is not blamed on the strafing.
  const flown = { ...stats, prestrafe: takeOff.speed, gain: landing.speed - takeOff.speed };
  const ideal = { ...flown, gain: Math.sqrt(takeOff.speed ** 2 + ledger.possible) - takeOff.speed };
  const rise = floorUnder(recording, landing) - floorUnder(recording, ground);
  const verdict = verdictOn([...costs, ...airCosts(ledger, landing.speed, frameWord(game))], {
    speed: landing.speed,
    fastest: Math.max(ground.speed, landing.speed),
    climb: rise > LEAST_CLIMB ? rise : undefined,
    strafed: recording.frames.slice(takeOff.index).some(({ command }) => command.side),
    cap,
    trick: trickOf(air, game, height),
  });
  return {
    ...stats,
    height,
    efficiency: Math.min(1, Math.max(0, efficiency(flown, ideal))),
    verdict: fall ?? verdict,
  };
}
