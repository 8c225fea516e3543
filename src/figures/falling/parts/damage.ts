import { fallDamage } from '../../../movement/fall-damage.ts';
import type { Game, Simulation } from '../../../movement/game.ts';
import type { GoldSrcGame } from '../../../movement/games/goldsrc/facts.ts';
import type { Command, Setup } from '../../../movement/run.ts';
import { block, FAR, FLOOR } from '../../../techniques/course.ts';
import { BRINK, FULL_HEALTH, LONGEST_FALL, LOWEST_DROP, offLedge } from './falls.ts';

export const HIGHEST_DROP = 680;
/** No game's price changes above this drop, at any frame length. */
const LAST_PRICED = 780;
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
}

export function wearsArmour({ columns }: Game): boolean {
  return columns.includes('armor');
}

export function hasManyRates({ frame }: Game): boolean {
  return frame.commonMsec.length > 1;
}

export function fallFrom({ game, crouch, armour, msec }: Faller, drop: number): { setup: Setup; command: Command } {
  // biome-ignore lint/plugin: Washoi alone forgives the first landing of a player who starts in the air.
  const { start } = offLedge(game, { drop, speed: DRIFT, onLedge: game.id === 'washoi' });
  const world = [FLOOR, TOWER, block([WALL - 1, BRINK], [drop - PLANK_DEPTH, drop])];
  return {
    setup: { world, start: wearsArmour(game) ? { ...start, armor: armour } : start },
    command: { msec: hasManyRates(game) ? msec : game.frame.usualMsec, duck: crouch },
  };
}

/** Health lost and armour left, on the frame that lands. Each family of games reports them in its own way. */
export function harmOf({ game, armour }: Faller, sim: Simulation): { damage: number; armourLeft: number } {
  const row = new Float64Array(game.columns.length);
  sim.writeRow(row, 0);
  const read = (name: string): number | undefined => row[game.columns.indexOf(name)];
  const [health, landingSpeed] = [read('health'), read('landingSpeed')];
  const armourLeft = read('armor') ?? armour;
  if (health !== undefined) return { damage: FULL_HEALTH - health, armourLeft };
  if (landingSpeed !== undefined) return { damage: fallDamage(game as GoldSrcGame, landingSpeed), armourLeft };
  return { damage: read('damage') ?? 0, armourLeft };
}

export function healthAfter(steps: readonly DamageStep[], drop: number): number {
  return FULL_HEALTH - (steps.findLast(([from]) => from <= drop)?.[1] ?? 0);
}

/** The damage of every whole drop, as the heights at which it changes. */
export function* damageSteps(faller: Faller): Generator<number, DamageStep[]> {
  const steps: DamageStep[] = [[0, 0]];
  for (let drop = LOWEST_DROP; drop <= LAST_PRICED; drop++) {
    const { setup, command } = fallFrom(faller, drop);
    const sim = faller.game.start(setup);
    for (let frame = 0; frame < LONGEST_FALL; frame++) {
      sim.step(command);
      if (sim.player.onGround && sim.player.origin.z < setup.start.origin[2] - drop / 2) break;
    }
    const damage = Math.min(FULL_HEALTH, Math.round(harmOf(faller, sim).damage * 10) / 10);
    if (damage !== steps.at(-1)?.[1]) steps.push([drop, damage]);
    if (drop % 20 === 0) yield drop / LAST_PRICED;
  }
  return steps;
}
