import type { BrushKind, Button, GameId, Settings, Weapon } from './run.ts';

/** The settings that every game has, beside its own. */
export type CommonSettings = Settings & {
  readonly gravity: number;
  readonly maxSpeed: number;
  readonly friction: number;
  readonly stopSpeed: number;
};

/** A setting takes a switch or a number of at least 0, like its default, unless this says otherwise. */
export interface SettingFacts {
  /** What it is called in the game's console. */
  readonly console?: string;
  /** The console's switch says the opposite: `sv_enablebunnyhopping 1` turns `bhopCap` off. */
  readonly inverted?: boolean;
  readonly range?: readonly [lowest: number, highest: number];
  readonly whole?: boolean;
  readonly options?: readonly string[];
  /** What a menu calls an option, where its own word does not say enough. */
  readonly labels?: Readonly<Record<string, string>>;
  /** The game reads it only while other settings have these values. */
  readonly onlyWith?: Settings;
  /** Run files may set it, but this game never reads it. */
  readonly unused?: boolean;
}

export const SIGNED = [-Infinity, Infinity] as const;

/** Heights above the origin. */
export interface Stance {
  readonly bottom: number;
  readonly top: number;
  readonly eye: number;
}

export interface Body {
  readonly halfWidth: number;
  readonly standing: Stance;
  readonly ducked: Stance;
}

/** Which move keys are held: forward alone, forward with a side key, or a side key alone. */
export type Keys = 'forward' | 'diagonal' | 'side';

export interface WeaponFacts {
  readonly intervalMsec: number;
  readonly speed: number;
  readonly splash: number;
  readonly radius: number;
  /** The time until the missile explodes by itself. It is infinite for one that only explodes on contact. */
  readonly fuseMsec: number;
  /** The missile is lobbed, falls and bounces. */
  readonly thrown: boolean;
}

/** One of the kinds of player that the `class` setting chooses between. */
export interface ClassFacts {
  /** The class's top speed, which holds unless the settings give a `maxSpeed` of their own. */
  readonly maxSpeed: number;
  /** The height of the eyes when standing. */
  readonly eye: number;
  readonly health: number;
  /** The upward speed of a second jump, made in the air. */
  readonly airJump?: number;
  /** The class can fire the game's `weapons`. No other class can. */
  readonly armed?: boolean;
}

/** All that can be known about a game without loading its mechanics. Numbers are those of its default settings. */
export interface GameFacts<S extends CommonSettings = CommonSettings> {
  readonly id: GameId;
  readonly name: string;
  readonly checked: {
    /** What the mechanics were checked against, and who made it. */
    readonly against: string;
    readonly whose: string;
    /** Rules that are inferred or rest on one source, and must not be presented as exact. */
    readonly unsure?: readonly string[];
  };
  readonly defaults: S;
  readonly settingFacts: { readonly [Name in keyof S]?: SettingFacts };
  readonly columns: readonly string[];
  /** The buttons that do something. */
  readonly buttons: readonly Button[];
  /** The weapons that launch a missile. */
  readonly weapons: { readonly [Name in Weapon]?: WeaponFacts };
  readonly classes?: Readonly<Record<string, ClassFacts>>;
  readonly brushes: readonly BrushKind[];
  /** A jump pad's target must lie above the pad. */
  readonly padsAimUp?: boolean;
  /** The game never reads a command's `up`. */
  readonly ignoresUp?: boolean;
  /** What a held move key sends as `forward` or `side`. */
  readonly keyMove: number;
  /** How far above a floor the hull comes to rest. */
  readonly restGap: number;
  readonly body: Body;
  readonly frame: {
    /** The frame length that the game's movement players use, and the other lengths that they meet. */
    readonly usualMsec: number;
    readonly commonMsec: readonly number[];
    readonly wholeMsec: boolean;
    /** Movement runs on the player's own frames, or on the server's ticks. */
    readonly rateName: 'fps' | 'tick';
    /** Velocity is rounded to whole numbers after every frame. */
    readonly roundsVelocity: boolean;
  };
  readonly keys: {
    /** What a move key sends while the walk key is held. It is `keyMove` in a game with a `walk` button, or no such key. */
    readonly walkMove: number;
    /** The keys are held to the top speed before they are slowed, so a diagonal walk is no faster than a straight one. */
    readonly evenWalk?: boolean;
    /** A move must be a whole number no larger than `keyMove`. */
    readonly wholeMoves: boolean;
    /** A key that was down for only a part of the frame sends only a part of its move. */
    readonly partialMoves: boolean;
  };
  readonly ground: {
    readonly runSpeed: number;
    /** The speeds with the `walk` and the `sprint` button, in a game that has them. */
    readonly walkSpeed?: number;
    readonly sprintSpeed?: number;
    /** Every frame on the ground cuts the speed to the top speed, so there is no prestrafe and a late hop loses all. */
    readonly clamped?: boolean;
    readonly accelerationSetting: string;
    readonly stepSetting: string;
    /** The ground test looks this far down, unless the player rises faster than `maxRise`. */
    readonly reach: number;
    readonly maxRise?: number;
    /** The test is a part of the move and depends on how that went, so it has no stage of its own. */
    readonly judgedByMove?: boolean;
  };
  readonly air: {
    /** The keys that gain most. */
    readonly strafeKeys: Keys;
    /** In a game where a side key alone pushes hard up to a low limit: that limit, and the setting for the push. */
    readonly sideStrafe?: { readonly limit: number; readonly setting: string };
    /** The share of the push that is left while the player rises slowly enough to be tested for ground. */
    readonly deadstrafeGrip?: number;
  };
  readonly jump: {
    readonly speed: number;
    /** Holding the key keeps hopping. */
    readonly repeats: boolean;
    /** A jump that is faster than `above` is cut to the speed `leaves`. */
    readonly cap?: { readonly above: number; readonly leaves: number };
    /**
     * A jump adds this share of the top speed along the view, or `lowShare` if sprinting or ducked. Its cap also acts
     * along the view, so it speeds up a player who looks backwards.
     */
    readonly boost?: { readonly share: number; readonly lowShare: number };
    /** Every jump ducks the hull by itself. */
    readonly ducks?: boolean;
    /** A ducked player who still holds duck cannot jump. */
    readonly standingOnly?: boolean;
    /** Stamina lowers a jump that comes soon after another. */
    readonly tires?: boolean;
  };
  readonly duck: {
    /** How long the hull takes to shrink on the ground. */
    readonly msec: number;
    /** How far a duck in the air pulls the feet up. */
    readonly airLift: number;
    /** The share of the running speed that a ducked player keeps. */
    readonly slowdown: number;
    /** Letting go before the hull has shrunk lifts the player off the ground: a ducktap. */
    readonly tapLifts?: boolean;
  };
  /** Where `fallDamage` applies: the landing speeds above which a fall hurts, and at which it takes all health. */
  readonly safeLanding?: number;
  readonly fatalLanding?: number;
  readonly fall?: {
    /** Damage is in proportion to the speed above this, which is otherwise `safeLanding`. */
    readonly from?: number;
    readonly rounding?: 'ceil' | 'round';
    /** The damage is an estimate, to be shown as "about". */
    readonly approximate?: boolean;
  };
  /** How far ahead of the origin a swimmer feels for a bank, and at which heights above it: wall, then air. */
  readonly bankProbe?: { readonly reach: number; readonly wall: number; readonly air: number };
}

/** The columns that every game's rows begin with. */
export const COMMON_COLUMNS = ['x', 'y', 'z', 'vx', 'vy', 'vz', 'onGround', 'ducked'] as const;

export const LIQUIDS = ['water', 'slime', 'lava'] as const;

/** The console names that Valve's two engines share. */
export const VALVE_SETTINGS = {
  gravity: { console: 'sv_gravity', range: SIGNED },
  maxSpeed: { console: 'sv_maxspeed' },
  accelerate: { console: 'sv_accelerate', range: SIGNED },
  airAccelerate: { console: 'sv_airaccelerate', range: SIGNED },
  friction: { console: 'sv_friction' },
  stopSpeed: { console: 'sv_stopspeed' },
  stepSize: { console: 'sv_stepsize' },
  maxVelocity: { console: 'sv_maxvelocity' },
} as const;
