import '../movement/games/load-all.ts';
import type { Game } from '../movement/game.ts';
import { GAMES } from '../movement/games/index.ts';
import type { Command, Run, Weapon } from '../movement/run.ts';
import { frameAt, type Recording } from '../recording/recording.ts';
import { Attempt, isMoving, isTeleport } from './attempt.ts';
import { FixedClock } from './clock.ts';
import { demonstration, setupAt } from './course/course.ts';
import type { Station } from './course/station.ts';
import { homeGame, STATIONS } from './course/stations.ts';
import type { Action } from './input/bindings.ts';
import { Buttons } from './input/buttons.ts';
import { actsIn, nextCommand } from './input/command.ts';
import { Look } from './input/look.ts';
import type { Preferences } from './preferences.ts';

const WEAPONS: readonly Weapon[] = ['rocket', 'plasma', 'grenade'];
/** In slow motion, how long the jumpbug's own frame and the three before it last, in milliseconds. */
const CUE_MSEC = [900, 400, 250, 150];
/** Below this the player has left the course. */
const ABYSS = -1024;

function following<T>(items: readonly T[], item: T): T {
  return items[(items.indexOf(item) + 1) % items.length] as T;
}

function named(attempt: Attempt, station: Station, suffix = ''): Run {
  return { ...attempt.recentRun(), name: `${station.title} in ${attempt.game.name}${suffix}` };
}

/** The whole playground but for its page: a player or a demonstration at a station, moved by a display's clock. */
export class Playground {
  readonly buttons = new Buttons();
  readonly look = new Look();
  readonly clock = new FixedClock();
  preferences: Preferences;
  station: Station;
  attempt: Attempt;
  /** The station's scripted go, which is also the ghost's. */
  demonstration: Recording | undefined;
  /** Who is moving the player, or last did. Nobody has at the outset. */
  driver: 'nobody' | 'player' | 'script' = 'nobody';
  running = false;
  slow = false;
  weapon: Weapon = 'rocket';
  /** The player's latest attempt in which they moved, which outlasts restarts. */
  private lastGo: { attempt: Attempt; station: Station } | undefined;

  constructor(station: Station, game: Game, preferences: Preferences) {
    this.preferences = preferences;
    this.station = station;
    this.attempt = new Attempt(game, setupAt(station, game));
    this.demonstration = demonstration(station, game);
  }

  get game(): Game {
    return this.attempt.game;
  }

  /** Back to the start of a station. */
  restart(station: Station = this.station, game: Game = this.game): void {
    if (station !== this.station || game !== this.game) this.demonstration = demonstration(station, game);
    this.station = station;
    this.attempt = new Attempt(game, setupAt(station, game));
    this.look.face(0);
    if (this.driver === 'script' && !this.demonstration) this.running = false;
    if (!this.running) this.driver = 'nobody';
  }

  /** A player stays where they are, if the other game's hull fits there. */
  switchGame(game: Game): void {
    const carried = this.driver === 'player' && this.attempt.moved > 0 && this.attempt.carriedInto(game);
    if (carried) {
      this.attempt = carried;
      this.demonstration = demonstration(this.station, game);
      // Too late to race the ghost.
      carried.moved = Infinity;
    } else {
      this.restart(this.station, game);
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
      this.restart(this.station, this.demonstration ? this.game : homeGame(this.station));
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
    else if (action === 'weapon' && actsIn(this.game, action)) this.weapon = following(WEAPONS, this.weapon);
    else if (action === 'game') this.switchGame(following(GAMES, this.game));
    else if (action === 'station') this.restart(following(STATIONS, this.station));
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
  runForLab(): Run {
    const { station, lastGo, driver } = this;
    if (lastGo && driver !== 'script') return named(lastGo.attempt, lastGo.station);
    const game = this.demonstration ? this.game : homeGame(station);
    const attempt = new Attempt(game, setupAt(station, game));
    for (const command of demonstration(station, game)?.run.commands ?? []) attempt.step(command);
    return named(attempt, station, ': the demonstration');
  }

  private realMsec(): number {
    const { msec, coach } = this.attempt;
    if (!this.slow) return msec;
    return Math.max((msec * 100) / this.preferences.slowSpeed, CUE_MSEC[coach.cue ?? -1] ?? 0);
  }

  private scripted(): Command | undefined {
    return this.demonstration?.run.commands[this.attempt.played];
  }

  private step(share: number): void {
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
    if (this.driver === 'player' && isMoving(attempt.last)) this.lastGo = { attempt, station: this.station };
    // The course's teleporter leads out along +x, and the games turn the view to match.
    if (isTeleport(frameAt(attempt.recording, attempt.last.index - 1), attempt.last)) look.face(0);
    if (attempt.last.z < ABYSS) this.restart();
  }
}
