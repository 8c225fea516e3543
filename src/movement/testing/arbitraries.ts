import fc, { type Arbitrary } from 'fast-check';
import type { Game } from '../game.ts';
import type { Brush, BrushKind, Command, Cut, Run, Settings, Triple } from '../run.ts';
import { box, runOf } from './runs.ts';

/** Random runs take place in a sealed room that reaches this far from the world's origin on every axis. */
export const ROOM = 200;

/** A random number in a range. Most are not whole, so that rounding is exercised too. */
export function between(min: number, max: number): Arbitrary<number> {
  return fc.noBias(fc.integer({ min: min * 10, max: max * 10 })).map((tenths) => tenths / 10);
}

export function triple(min: number, max: number): Arbitrary<Triple> {
  return fc.tuple(between(min, max), between(min, max), between(min, max));
}

/** A box around a centre, with up to two cuts that pass near that centre. */
export function anyBrush(centres: Arbitrary<Triple>, kinds: readonly BrushKind[] = ['solid']): Arbitrary<Brush> {
  const normals = fc.array(
    triple(-1, 1).filter((normal) => Math.hypot(...normal) > 0.3),
    { maxLength: 2 },
  );
  return fc
    .tuple(centres, triple(1, 70), normals, fc.constantFrom(...kinds))
    .map(([[x, y, z], [w, d, h], cuts, kind]) => {
      const cut = cuts.map((normal): Cut => {
        const [nx = 0, ny = 0, nz = 0] = normal.map((part) => part / Math.hypot(...normal));
        return [nx, ny, nz, nx * x + ny * y + nz * z + 5];
      });
      return box([x - w, y - d, z - h], [x + w, y + d, z + h], { cut, kind });
    });
}

/** Pads and teleporters lead to the clear top of the room, and movers stay below it. */
function withOwnFields(brush: Brush): Arbitrary<Brush> {
  if (brush.kind === 'jumppad' || brush.kind === 'teleporter') {
    const targets = fc.tuple(between(-150, 150), between(-150, 150), between(100, 120));
    return targets.map((target) => box(...brush.box, { kind: brush.kind as BrushKind, target }));
  }
  if (brush.kind === 'push') return triple(-900, 900).map((velocity) => ({ ...brush, velocity }));
  if (brush.kind !== 'mover') return fc.constant(brush);
  const motions = fc.record({
    travel: between(-200, 40),
    speed: fc.constantFrom(200, 3000),
    wait: fc.constantFrom(0, 1),
    crusher: fc.boolean(),
    trigger: fc.constantFrom('loop', 'near', 'ride'),
  });
  return motions.map((motion) => ({ ...brush, ...motion }));
}

function room(thickness: number): Brush[] {
  const far = ROOM + thickness;
  return [-far, ROOM].flatMap((from) => [
    box([from, -far, -far], [from + thickness, far, far]),
    box([-far, from, -far], [far, from + thickness, far]),
    box([-far, -far, from], [far, far, from + thickness]),
  ]);
}

function anyCommand({ keyMove, buttons: own, weapons }: Game): Arbitrary<Command> {
  const move = fc.constantFrom(0, keyMove, -keyMove, Math.round(keyMove / 3));
  const fire = fc.constantFrom(false, ...Object.keys({ rocket: true, ...weapons }));
  const required = { frames: fc.integer({ min: 1, max: 40 }), msec: fc.constantFrom(8, 10, 0, 1, 15, 50, 75, 300) };
  const moves = { yaw: between(-360, 360), pitch: between(-89, 89), forward: move, side: move, up: move };
  const buttons = Object.fromEntries(own.map((name) => [name, name === 'fire' ? fire : fc.boolean()]));
  const fields = { ...required, ...moves, ...buttons };
  return fc.record(fields, { requiredKeys: ['frames', 'msec'] }) as Arbitrary<Command>;
}

/** Some switches flipped, and some numbers zeroed, halved or doubled. */
function anySettings({ defaults, settingFacts }: Game): Arbitrary<Settings> {
  const choices = Object.entries(defaults).map(([name, value]) => {
    if (typeof value === 'boolean') return [name, fc.boolean()];
    const { options = [], range: [lowest] = [0] } = settingFacts[name] ?? {};
    if (typeof value === 'string') return [name, fc.constantFrom(...options)];
    return [name, fc.constantFrom(value, value, value / 2, value * 2, Math.max(0, lowest))];
  });
  return fc.record(Object.fromEntries(choices), { requiredKeys: [] }) as Arbitrary<Settings>;
}

/** Random input among random brushes. The player starts above them, at any speed. */
export function anyRun(game: Game): Arbitrary<Run> {
  const centres = fc.tuple(between(-ROOM, ROOM), between(-ROOM, ROOM), between(-ROOM - 50, -50));
  const brushes = fc.array(fc.oneof(anyBrush(centres), anyBrush(centres, game.brushes).chain(withOwnFields)), {
    maxLength: 16,
    size: 'max',
  });
  const commands = fc.array(anyCommand(game), { minLength: 10, maxLength: 30 });
  return fc
    .tuple(brushes, commands, anySettings(game), triple(-1500, 1500))
    .map(([world, input, settings, velocity]) => {
      // A GoldSrc swimmer tests only where a move ends, so a pool needs walls thicker than one move.
      const walls = room(world.every(({ kind }) => kind === 'solid') ? 1 : 256);
      return runOf(game, input, { world: [...walls, ...world], settings, origin: [0, 0, 100], velocity });
    });
}
