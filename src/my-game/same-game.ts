import type { MyGame } from './my-game.ts';

/** Whether two choices move alike, whatever they are called. */
export function isSameGame(one: MyGame | undefined, other: MyGame | undefined): boolean {
  const key = (mine?: MyGame): string =>
    String([mine?.game.id, mine?.msec, Object.entries(mine?.settings ?? {}).sort()]);
  return key(one) === key(other);
}
