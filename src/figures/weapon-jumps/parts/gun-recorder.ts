import type { Point } from '../../../drawing/geometry.ts';
import { vq3 } from '../../../movement/games/index.ts';
import type { WeaponFacts } from '../../../movement/games/quake3/facts.ts';
import type { Missile } from '../../../movement/games/quake3/missile.ts';
import type { Quake3Simulation } from '../../../movement/games/quake3/simulation.ts';
import type { Command, Setup } from '../../../movement/run.ts';
import type { Frame } from '../../../recording/frame.ts';
import { Recorder } from '../../../recording/recorder.ts';

export interface Blast {
  frame: Frame;
  at: Point;
  /** The change in the player's velocity, across and up, and its size. */
  push: Point;
  strength: number;
  damage: number;
}

export interface Shot {
  weapon: WeaponFacts;
  /** The muzzle, and then each place to which a server tick moved the missile. */
  path: { frame: number; at: Point }[];
  blast?: Blast;
}

/** Records a VQ3 run together with its missiles, as the game's own state shows them from the side. */
export class GunRecorder extends Recorder {
  readonly shots: Shot[] = [];
  private readonly flying = new Map<Missile, Shot>();
  /** The player just before the server's turn. */
  private before = { vx: 0, vz: 0, damage: 0, serverClock: 0 };

  constructor(setup: Setup) {
    super(vq3, setup);
    this.simulation.onStage = (stage) => {
      if (stage === 'triggers') this.noteShots();
    };
  }

  get quake(): Quake3Simulation {
    return this.simulation as Quake3Simulation;
  }

  override step(command: Command): Frame {
    const frame = super.step(command);
    const { player } = this.quake;
    if (player.serverClock === this.before.serverClock) return frame;
    for (const [missile, shot] of this.flying) {
      const at: Point = [missile.position.x, missile.position.z];
      shot.path.push({ frame: frame.index, at });
      if (!missile.exploded) continue;
      const push: Point = [frame.vx - this.before.vx, frame.vz - this.before.vz];
      shot.blast = { frame, at, push, strength: Math.hypot(...push), damage: player.damage - this.before.damage };
      this.flying.delete(missile);
    }
    return frame;
  }

  private noteShots(): void {
    const { missiles, velocity, damage, serverClock } = this.quake.player;
    this.before = { vx: velocity.x, vz: velocity.z, damage, serverClock };
    for (const missile of missiles) {
      if (this.flying.has(missile)) continue;
      const { weapon, position } = missile;
      const shot: Shot = { weapon, path: [{ frame: this.last.index + 1, at: [position.x, position.z] }] };
      this.shots.push(shot);
      this.flying.set(missile, shot);
    }
  }
}

/** How far the feet are above where they rest. */
export function heightOf({ feet }: Frame): number {
  return feet - vq3.restGap;
}
