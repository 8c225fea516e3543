import { fallDamage, hasFallDamage } from '../../../movement/fall-damage.ts';
import type { Game, Simulation } from '../../../movement/game.ts';
import type { Command, Settings, Setup } from '../../../movement/run.ts';
import { block, FAR, FLOOR } from '../../../techniques/course.ts';
import { BRINK, DEEPEST_DROP, fullHealth, LONGEST_FALL, LOWEST_DROP, offLedge } from './falls.ts';

export const HIGHEST_DROP = 680;
/**
 * Above `LAST_BAND` only damage that follows the speed still changes, and so seldom that every `SAMPLE_GAP` units will
 * do.
 */
const [LAST_BAND, SAMPLE_GAP] = [780, 12];
const DRIFT = 100;
/** The face of the tower that the ledge sticks out from. */
export const WALL = -92;
const TOWER = block([-FAR, WALL], [-1, FAR]);
const PLANK_DEPTH = 14;

export type DamageStep = [drop: number, damage: number];

export interface Faller {
  game: Game;
  crouch: boolean;
  armour: number;
  msec: number;
  settings: Settings;
}

export function wearsArmour({ columns }: Game): boolean {
  return columns.includes('armor');
}

export function hasManyRates({ frame }: Game): boolean {
  return frame.commonMsec.length > 1;
}

export function fallFrom(
  { game, crouch, armour, msec, settings }: Faller,
  drop: number,
): { setup: Setup; command: Command } {
  // biome-ignore lint/plugin: Washoi alone forgives the first landing of a player who starts in the air.
  const { start } = offLedge(game, { drop, speed: DRIFT, onLedge: game.id === 'washoi' });
  const world = [FLOOR, TOWER, block([WALL - 1, BRINK], [drop - PLANK_DEPTH, drop])];
  return {
    setup: { settings, world, start: wearsArmour(game) ? { ...start, armor: armour } : start },
    command: { msec: hasManyRates(game) ? msec : game.frame.usualMsec, duck: crouch },
  };
}

/** Health lost and armour left, on the frame that lands. Each family of games reports them in its own way. */
export function harmOf(
  { game, armour }: Faller,
  sim: Simulation,
  fallSpeed: number,
): { damage: number; armourLeft: number } {
  const row = new Float64Array(game.columns.length);
  sim.writeRow(row, 0);
  const read = (name: string): number | undefined => row[game.columns.indexOf(name)];
  const health = read('health');
  const armourLeft = read('armor') ?? armour;
  if (health !== undefined) return { damage: fullHealth(game) - health, armourLeft };
  const bySpeed = hasFallDamage(game) ? fallDamage(game, read('landingSpeed') ?? fallSpeed) : 0;
  return { damage: read('damage') ?? bySpeed, armourLeft };
}

export function damageAt(steps: readonly DamageStep[], drop: number): number {
  return steps.findLast(([from]) => from <= drop)?.[1] ?? 0;
}

/** Plays one fall, and gives the health that it takes, to a tenth. */
export function costOfDrop(faller: Faller, drop: number): number {
  const { setup, command } = fallFrom(faller, drop);
  const sim = faller.game.start(setup);
  let fallSpeed = 0;
  for (let frame = 0; frame < LONGEST_FALL; frame++) {
    fallSpeed = -sim.player.velocity.z;
    sim.step(command);
    if (sim.player.onGround && sim.player.origin.z < setup.start.origin[2] - drop / 2) break;
  }
  const { damage } = harmOf(faller, sim, fallSpeed);
  return Math.min(fullHealth(faller.game, faller.settings), Math.round(damage * 10) / 10);
}

/** The damage of every whole drop, as the heights at which it changes. */
export function* damageSteps(faller: Faller): Generator<number, DamageStep[]> {
  const steps: DamageStep[] = [[0, 0]];
  const { game, settings } = faller;
  const survives = hasFallDamage(game) && costOfDrop(faller, LAST_BAND) < fullHealth(game, settings);
  const deepest = survives ? DEEPEST_DROP : LAST_BAND;
  for (let drop = LOWEST_DROP; drop <= deepest; drop++) {
    const known = steps.at(-1)?.[1];
    while (drop > LAST_BAND && drop < deepest && costOfDrop(faller, drop + SAMPLE_GAP) === known) drop += SAMPLE_GAP;
    const damage = costOfDrop(faller, drop);
    if (damage !== known) steps.push([drop, damage]);
    if (drop % 20 === 0) yield Math.min(1, drop / deepest);
  }
  return steps;
}
