import { classOf } from '../../settings.ts';
import type { FamilySettings, SourceGame } from './facts.ts';

/** The settings and facts that the family's shared mechanics read. Each game's own have another shape, which is slow. */
export class Rules {
  declare readonly gravity: number;
  declare readonly maxVelocity: number;
  declare readonly maxSpeed: number;
  declare readonly accelerate: number;
  declare readonly airAccelerate: number;
  declare readonly airSpeedCap: number;
  declare readonly friction: number;
  declare readonly stopSpeed: number;
  declare readonly jumpSpeed: number;
  declare readonly autoBhop: boolean;
  declare readonly stepSize: number;
  /** How far a blocked move is lifted: a hair more than a step. */
  declare readonly stepHeight: number;
  declare readonly reach: number;
  declare readonly maxRise: number;
  declare readonly duckMsec: number;
  declare readonly duckSlowdown: number;
  declare readonly airDuckLift: number;
  declare readonly standingEye: number;
  declare readonly duckedEye: number;

  constructor(game: SourceGame<FamilySettings>, settings: FamilySettings & { readonly airDuckLift?: number }) {
    const { ground, duck, body } = game;
    this.gravity = settings.gravity;
    this.maxVelocity = settings.maxVelocity;
    this.maxSpeed = settings.maxSpeed;
    this.accelerate = settings.accelerate;
    this.airAccelerate = settings.airAccelerate;
    this.airSpeedCap = settings.airSpeedCap;
    this.friction = settings.friction;
    this.stopSpeed = settings.stopSpeed;
    this.jumpSpeed = settings.jumpSpeed;
    this.autoBhop = settings.autoBhop;
    this.stepSize = settings.stepSize;
    this.stepHeight = settings.stepSize + game.restGap;
    this.reach = ground.reach;
    this.maxRise = ground.maxRise;
    this.duckMsec = duck.msec;
    this.duckSlowdown = duck.slowdown;
    this.airDuckLift = settings.airDuckLift ?? duck.airLift;
    this.standingEye = classOf(game, settings)?.eye ?? body.standing.eye;
    this.duckedEye = body.ducked.eye;
  }
}
