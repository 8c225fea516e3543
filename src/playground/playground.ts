import '../movement/games/load-all.ts';
import { least } from 'd3-array';
import type { Game } from '../movement/game.ts';
import { GAMES } from '../movement/games/index.ts';
import type { Command, Run, Weapon } from '../movement/run.ts';
import { type MyGame, stock } from '../my-game/my-game.ts';
import type { Frame } from '../recording/frame.ts';
import { frameAt, frameByTime, type Recording } from '../recording/recording.ts';
import { Attempt, isMoving, isTeleport } from './attempt.ts';
import { FixedClock } from './clock.ts';
import { COURSE } from './course/course.ts';
import type { Action } from './input/bindings.ts';
import { Buttons } from './input/buttons.ts';
import { actsIn, nextCommand } from './input/command.ts';
import { Look } from './input/look.ts';
import type { Place, Visit } from './place.ts';
import type { Preferences } from './preferences.ts';

const WEAPONS: readonly Weapon[] = ['rocket', 'plasma', 'grenade'];
/** In slow motion, how long the jumpbug's own frame and the three before it last, in milliseconds. */
const CUE_MSEC = [900, 400, 250, 150];

function following<T>(items: readonly T[], item: T): T {
  return items[(items.indexOf(item) + 1) % items.length] as T;
}

function named(attempt: Attempt, place: Place, suffix = ''): Run | undefined {
  const run = place.runOf ? place.runOf(attempt.recording) : attempt.recentRun();
  return run && { ...run, name: `${place.title} in ${attempt.game.name}${suffix}` };
}

/** The command that follows this many frames of a recording, for one frame only. */
function commandAfter(recording: Recording | undefined, played: number): Command | undefined {
  if (!recording || played >= recording.last) return undefined;
  const { frames: _, ...command } = recording.commandOn(played + 1);
  return command;
}

/** The games turn the view to face out of a teleporter. */
function exitYaw({ run }: Recording, { x, y }: Frame): number | undefined {
  const teleporters = run.world.filter(({ kind }) => kind === 'teleporter');
  const used = least(teleporters, ({ target = [0, 0, 0] }) => Math.hypot(target[0] - x, target[1] - y));
  return used && (used.yaw ?? 0);
}

/** The whole playground but for its page: a player or a demonstration in a place, moved by a display's clock. */
export class Playground {
  readonly buttons = new Buttons();
  readonly look = new Look();
  readonly clock = new FixedClock();
  preferences: Preferences;
  /** The game that the reader chose for the whole site, if any. */
  chosen: MyGame | undefined;
  place: Place;
  visit: Visit;
  attempt: Attempt;
  /** Who is moving the player, or last did. Nobody has at the outset. */
  driver: 'nobody' | 'player' | 'script' = 'nobody';
  running = false;
  slow = false;
  private selected: Weapon;
  /** The player's latest attempt in which they moved, which outlasts restarts. */
  private lastGo: { attempt: Attempt; place: Place } | undefined;

  constructor(place: Place, mine: MyGame, preferences: Preferences) {
    this.preferences = preferences;
    this.place = place;
    this.visit = place.visit(mine);
    this.attempt = new Attempt(mine, this.visit.setup, place.world);
    this.look.face(this.visit.view.yaw, this.visit.view.pitch);
    this.selected = place.weapon ?? 'rocket';
  }

  get mine(): MyGame {
    return this.attempt.mine;
  }

  get game(): Game {
    return this.attempt.game;
  }

  /** The games that this place can be played in. */
  get games(): Game[] {
    return GAMES.filter((game) => this.place.plays?.(game) ?? true);
  }

  get weapon(): Weapon {
    return this.selected in this.game.weapons ? this.selected : 'rocket';
  }

  /** The place's scripted run, which the ghost plays too. */
  get demonstration(): Recording | undefined {
    return this.visit.demonstration;
  }

  /** The number of the ghost's frame, until it has finished. It sets off when the player does. */
  get ghostFrame(): number | undefined {
    const { demonstration, attempt } = this;
    const seconds = (attempt.moved * attempt.msec) / 1000;
    if (!demonstration || seconds > frameAt(demonstration, Infinity).time) return undefined;
    // Times are sums of fractions, so the frame's own may be a hair later.
    return frameByTime(demonstration, seconds + 1e-6);
  }

  /** A start in mid-flight holds still until the player's hands are ready. */
  get waiting(): boolean {
    const { played, last } = this.attempt;
    const underWay = last.speed > 0 || !last.onGround;
    return this.driver === 'player' && played === 0 && this.place.keepsGame === true && underWay && this.buttons.idle;
  }

  /** Puts the player at the start of a place. */
  restart(place: Place = this.place, wanted: MyGame = this.mine): void {
    const mine = place.keepsGame || place.plays?.(wanted.game) === false ? place.home : wanted;
    if (place !== this.place || mine !== this.mine) this.visit = place.visit(mine);
    if (place !== this.place) this.selected = place.weapon ?? this.selected;
    this.place = place;
    this.attempt = new Attempt(mine, this.visit.setup, place.world);
    this.look.face(this.visit.view.yaw, this.visit.view.pitch);
    if (this.driver === 'script' && !this.demonstration) this.running = false;
    if (!this.running) this.driver = 'nobody';
  }

  /** The reader's own settings for this game if it is the one that they chose, and otherwise its defaults. */
  versionOf(game: Game): MyGame {
    return this.chosen?.game === game ? this.chosen : stock(game);
  }

  /** A player stays where they are, if the other game's hull fits there. */
  switchGame(mine: MyGame): void {
    if (this.place.keepsGame || !this.games.includes(mine.game)) return;
    const visit = this.driver === 'player' && this.attempt.moved > 0 && this.place.visit(mine);
    const carried = visit && this.attempt.carriedInto(mine, visit.setup);
    if (visit && carried) {
      this.attempt = carried;
      this.visit = visit;
      // After a change of game in mid-run, it is too late to race the ghost.
      carried.moved = Infinity;
    } else {
      this.restart(this.place, mine);
    }
  }

  play(): void {
    if (this.driver === 'script') this.restart();
    this.driver = 'player';
    this.running = true;
  }

  /** Plays the demonstration, in a game that has one. A paused one carries on. */
  watch(): void {
    if (this.driver !== 'script' || !this.scripted())
      this.restart(this.place, this.demonstration ? this.mine : this.place.home);
    this.driver = 'script';
    this.running = true;
  }

  pause(): void {
    this.running = false;
    this.buttons.releaseAll();
  }

  /** Does what an action does at the moment of its press, if anything. */
  trigger(action: Action): void {
    if (action === 'restart') this.restart();
    else if (action === 'slow') this.slow = !this.slow;
    else if (action === 'weapon' && actsIn(this.game, action)) this.selected = following(WEAPONS, this.weapon);
    else if (action === 'game') this.switchGame(this.versionOf(following(this.games, this.game)));
    else if (action === 'station' && COURSE.includes(this.place)) this.restart(following(COURSE, this.place));
  }

  /** One display frame. */
  tick(elapsedMsec: number): void {
    if (!this.running) return;
    this.clock.advance(
      elapsedMsec,
      () => this.realMsec(),
      (share) => this.step(share),
    );
    this.look.endDisplayFrame();
  }

  /** What the lab should open: the end of the player's last go, or the demonstration if that is on show or is all there is. */
  runForLab(): Run | undefined {
    const { place, lastGo, driver } = this;
    if (lastGo && driver !== 'script') return named(lastGo.attempt, lastGo.place);
    if (place.world && !this.demonstration) return named(this.attempt, place);
    const { run } = this.demonstration ?? (place.visit(place.home).demonstration as Recording);
    if (place.keepsGame) return run;
    const attempt = new Attempt(this.demonstration ? this.mine : place.home, run);
    for (const command of run.commands) attempt.step(command);
    return named(attempt, place, ': the demonstration');
  }

  private realMsec(): number {
    const { attempt } = this;
    // A run may hold frames of no length, which the clock cannot divide by.
    const msec = Math.max(0.1, (this.driver === 'script' ? this.scripted()?.msec : undefined) ?? attempt.msec);
    if (!this.slow) return msec;
    return Math.max((msec * 100) / this.preferences.slowSpeed, CUE_MSEC[attempt.coach.cue ?? -1] ?? 0);
  }

  private scripted(): Command | undefined {
    return commandAfter(this.demonstration, this.attempt.played);
  }

  private step(share: number): void {
    if (this.waiting) return;
    const { attempt, look } = this;
    const command =
      this.driver === 'script'
        ? this.scripted()
        : nextCommand(this.game, attempt.msec, this.buttons, look.at(share), this.weapon);
    if (!command) {
      this.pause();
      return;
    }
    attempt.step(command);
    const { recording, last } = attempt;
    if (this.driver === 'player' && isMoving(last)) this.lastGo = { attempt, place: this.place };
    const { turnedTo } = attempt.simulation;
    if (turnedTo !== undefined) look.face(turnedTo);
    else if (isTeleport(frameAt(recording, last.index - 1), last)) look.face(exitYaw(recording, last) ?? look.yaw);
    if (last.z < this.place.abyss) this.restart();
  }
}
