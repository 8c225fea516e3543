import { costOfDrop } from '../../figures/falling/parts/damage.ts';
import { DEEPEST_DROP } from '../../figures/falling/parts/falls.ts';
import { hasFallDamage } from '../../movement/fall-damage.ts';
import { halfLife } from '../../movement/games/index.ts';
import { type MyGame, rateInWords } from '../../my-game/my-game.ts';
import { lastThat } from '../../recording/halving.ts';
import { windowOdds } from '../../techniques/fall-bugs.ts';
import type { Recipe } from '../recipe.ts';

const JUMPBUG_KEY = ['alias +jb "-duck; +jump"', 'alias -jb "-jump"', 'bind v +jb'];
/** A drop that is too low to hurt at any likely gravity. */
const HARMLESS_DROP = 8;

/** The highest whole drop that costs nothing. */
function freeDrop({ game, msec, settings }: MyGame, crouch: boolean): number {
  const isFree = (drop: number): boolean => costOfDrop({ game, msec, settings, crouch, armour: 0 }, drop) === 0;
  return lastThat(isFree, HARMLESS_DROP, DEEPEST_DROP);
}

const recipe: Recipe = {
  usual: halfLife,
  advise(mine) {
    const { game, msec, standsInFor } = mine;
    const free = freeDrop(mine, false);
    if (free >= DEEPEST_DROP - 1) {
      const reason = hasFallDamage(game)
        ? 'With these settings, no fall is fast enough to hurt'
        : 'We simulate no fall damage for your game or server';
      return { text: `${reason}. Where falls do hurt, take a long drop in stages.`, absent: true };
    }
    const limit = `drop of up to ${game.fall?.approximate ? 'about ' : ''}${free} units is free`;
    if (standsInFor) {
      return {
        text: `In ${game.name}, the nearest game that we have, a ${limit}. We do not simulate landings in ${standsInFor}, so do not count on these tricks there, and take a long drop in stages.`,
        absent: true,
      };
    }
    if (!hasFallDamage(game)) {
      const ducked = freeDrop(mine, true);
      const landing =
        ducked > free
          ? `hold duck as you land, which makes that ${ducked}`
          : `land standing, since ducked it is only ${ducked}`;
      return {
        text: `A ${limit}. Your game has no jumpbug, so ${ducked === free ? 'take a long drop in stages' : landing}.`,
        absent: true,
      };
    }
    const odds = Math.round(100 * windowOdds(game.safeLanding, msec));
    const ledges =
      odds < 100 ? `at most ${odds}% of the ledges that hurt allow it` : 'the lowest ledges that hurt all allow it';
    return {
      text: `A ${limit}. From higher, fall with duck held, then let go of it and press jump in the same instant, just above the floor: at ${rateInWords(game, msec)}, ${ledges}.`,
      console: JUMPBUG_KEY,
    };
  },
};

export default recipe;
