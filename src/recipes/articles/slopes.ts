import { byGame } from '../../figures/params.ts';
import { fellOff, ride, SWOOP_SECONDS } from '../../figures/slopes/parts/surf-run.ts';
import { source } from '../../movement/games/index.ts';
import { settingsOf } from '../../movement/settings.ts';
import { centimetresFor } from '../../my-game/my-game.ts';
import { frameAt } from '../../recording/recording.ts';
import type { Recipe } from '../recipe.ts';

const SLOPE = 55;
/** The swoops to try, in degrees, widest first. */
const SWOOPS = [18, 12, 6, 0];
/** A dive counts as climbed out of if it ends no further than this below its start. */
const ALLOWED_SINK = 32;
const surfAirAccelerate = byGame({ cs16: 100 }, 150);

const recipe: Recipe = {
  usual: source,
  advise({ game, msec, settings, standsInFor }, mouse) {
    const airAccelerate = Number(settingsOf(game, settings)['airAccelerate']);
    const swoop = SWOOPS.find((each) => {
      const { recording } = ride({ game, msec, settings, airAccelerate, keys: 'into', swoop: each, slope: SLOPE });
      const [first, last] = [frameAt(recording, 0), frameAt(recording, Infinity)];
      return !fellOff(last) && (each === 0 || last.feet > first.feet - ALLOWED_SINK);
    });
    const setting = game.settingFacts['airAccelerate']?.console;
    const lines = setting && airAccelerate < 100 ? { console: [`${setting} ${surfAirAccelerate(game)}`] } : {};
    if (swoop === undefined) {
      return {
        text: `In ${game.name} with these settings, the strafe key cannot hold you on a ${SLOPE}° ramp. ${setting ? 'Surf on a server with stronger air acceleration' : 'Cross steep slopes quickly, before you slide off'}.`,
        absent: true,
        ...lines,
      };
    }
    const keys =
      'Land looking along the ramp, let go of W, and hold A if the ramp is on your left or D if it is on your right.';
    // The view goes down by the swoop and then as far up, in half of the swoop's time.
    const cm = centimetresFor(2 * swoop, mouse).toFixed(1);
    const caveat = standsInFor ? ` (only a rough guide to ${standsInFor})` : '';
    const steering = swoop
      ? `Look ${swoop}° down the ramp to dive, then ease round to as far up it: ${cm} cm of mouse mat in ${SWOOP_SECONDS / 2} s${caveat}.`
      : 'Keep the mouse still, because with these settings you cannot climb out of a dive.';
    return { text: `${keys} ${steering}`, ...lines };
  },
};

export default recipe;
