import type { Body } from '../../facts.ts';
import { BasePlayer } from '../../player.ts';
import type { Start } from '../../run.ts';
import { Vector, ZERO } from '../../vector.ts';
import { NEVER, NO_LEDGE } from './facts.ts';
import type { BoxName } from './hulls.ts';

/** A field named `…At` holds what `clock` read on the tick of an event. */
export class WashoiPlayer extends BasePlayer {
  /** Milliseconds since the start, the present tick included. */
  clock = 0;
  health = 100;
  armor = 0;

  /** The box that meets solids under the manual's rules. */
  box: BoxName = 'standing';
  /** There is no room to stand up. */
  keptLow = false;
  /** How far the view is through its duck, from 0 to 1. */
  duckProgress = 0;

  /** Jump was down on the tick before. */
  jumpHeld = false;
  /** This press has made its jump, and the player has not yet been off the ground. */
  jumpSpent = false;

  sliding = false;
  slideStartedAt = NEVER;
  slideEndedAt = NEVER;

  /** Jump has been up in the air since the last jump. */
  wallJumpArmed = true;
  wallCharging = false;
  wallNormal = ZERO;
  /** The velocity at the moment when jump was pressed for a wall jump. */
  arrival = new Vector();
  chargedAt = NEVER;
  wallJumpedAt = NEVER;
  highEnoughAt = NEVER;
  /** Where a wall charge holds the player, or where a pull onto a ledge began. */
  anchor = new Vector();

  ledge = NO_LEDGE;
  /** Where the pull will leave the origin. */
  ledgeTarget = new Vector();
  /** The start of the hang, and then of the pull. */
  ledgeAt = NEVER;
  ledgeLeftAt = NEVER;

  onLadder = false;
  ladderLeftAt = NEVER;

  waterLevel = 0;
  waterJumping = false;
  waterJumpedAt = NEVER;
  burnedAt = NEVER;
  /** When the next drowning damage is due, and how much the last was. */
  drownsAt = NEVER;
  drownDamage = 0;

  /** The height from which a fall is measured. */
  fallFrom = 0;
  falling = false;
  freeLanding = false;

  override place(start: Start, body: Body): this {
    this.health = start.health ?? this.health;
    this.armor = start.armor ?? this.armor;
    return super.place(start, body);
  }

  /** Milliseconds since an event: 0 on its own tick. */
  since(event: number): number {
    return this.clock - event;
  }

  override copy(other: this): this {
    const { arrival, anchor, ledgeTarget } = this;
    super.copy(other);
    this.arrival = arrival.copy(other.arrival);
    this.anchor = anchor.copy(other.anchor);
    this.ledgeTarget = ledgeTarget.copy(other.ledgeTarget);
    return this;
  }
}
