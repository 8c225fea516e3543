import type { Game } from '../../../movement/game.ts';
import { JUMP_SPEED } from '../../../movement/games/goldsrc/facts.ts';
import type { Settings } from '../../../movement/run.ts';

/** The upward speed that the game's jump is meant to start with. */
export function launchSpeed({ defaults }: Game): number {
  return Number(defaults['jumpSpeed'] ?? defaults['jumpVelocity'] ?? JUMP_SPEED);
}

export function roundsVelocity({ id }: Game): boolean {
  return id === 'vq3' || id === 'cpm';
}

export function duckLiftsFeet(game: Game): boolean {
  return !roundsVelocity(game) && game.id !== 'washoi';
}

/** Frames from the jump to the duck. Source goes highest with both keys at once; in Quake III they would cancel. */
export function firstTuck({ id }: Game): number {
  return id === 'source' ? 0 : 1;
}

/** Switches off Washoi's ledge grab and slide, which would hide what the jump itself can do. */
export function withoutParkour({ id }: Game): Settings {
  return id === 'washoi' ? { ledgeReach: 0, slideMinSpeed: 2000 } : {};
}
