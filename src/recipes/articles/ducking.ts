import { brief } from '../../drawing/format.ts';
import { halfLife } from '../../movement/games/index.ts';
import { settingsOf } from '../../movement/settings.ts';
import type { MyGame } from '../../my-game/my-game.ts';
import { FLOOR, resting } from '../../techniques/course.ts';
import type { Recipe } from '../recipe.ts';

/** Under very low gravity, the flight is followed only this far. */
const LONGEST_MSEC = 5000;

/** The seconds in the air that one frame of duck gives. */
function tapFlight({ game, msec, settings }: MyGame): number {
  const sim = game.start({ settings, world: [FLOOR], start: resting(game) });
  sim.step({ msec, duck: true });
  let time = 0;
  do {
    sim.step({ msec });
    time += msec;
  } while (!sim.player.onGround && time < LONGEST_MSEC);
  return time / 1000;
}

const recipe: Recipe = {
  usual: halfLife,
  advise(mine) {
    const { game, settings, standsInFor } = mine;
    const rules: Record<string, unknown> = { ...settingsOf(game, settings) };
    const lift = Number(rules['airDuckLift'] ?? game.duck.airLift);
    const caveat = standsInFor ? ` (our nearest figure for ${standsInFor})` : '';
    let tuck = `Hold duck during a jump, and your feet come up ${brief(lift)} units${caveat}.`;
    if (game.jump.ducks)
      tuck = `Every jump pulls your feet up ${brief(lift)} units by itself, and holding duck keeps them up until you land.`;
    if (lift === 0) tuck = 'Hold duck to get under things, but not over them: it only lowers your head.';
    if (game.duck.tapLifts) {
      return {
        text: `${tuck} On the ground, put duck on the mouse wheel and give it one notch: you pop into the air for ${brief(tapFlight(mine))} s without jumping.`,
        console: ['bind mwheeldown +duck'],
      };
    }
    const instead =
      'timeBetweenDucks' in rules
        ? 'press once and hold, since every quick press makes the next duck slower'
        : 'leave duck on a key, and jump to get off the ground';
    return {
      text: `${tuck} Your game has no ducktap, the little hop from a tap of duck, so ${instead}.`,
      absent: true,
    };
  },
};

export default recipe;
