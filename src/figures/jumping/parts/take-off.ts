import type { Game } from '../../../movement/game.ts';
import { tf2 } from '../../../movement/games/index.ts';
import type { Command, Settings } from '../../../movement/run.ts';
import { settingsFor } from '../../../techniques/course.ts';
import { choice, type Slider, toggle } from '../../params.ts';

/** The speed with which a running player leaves the ground. Half-Life 2's jump boosts a run as far as its cap. */
export function takeOffSpeed({ jump, ground }: Game): number {
  return jump.boost && jump.cap ? jump.cap.above : ground.runSpeed;
}

/** These make a speed slider start at a running jump on the reader's server. */
export const RUNNING_JUMP: Pick<Slider, 'label' | 'default' | 'follows'> = {
  label: 'Speed at take-off',
  default: takeOffSpeed,
  follows: ({ jump }) => (jump.boost ? undefined : 'maxSpeed'),
};

/** The two controls that decide how fast a jump may be before the game cuts it. */
export const CAP_PARAMS = {
  cap: toggle({
    label: 'Cap on a jump’s speed',
    default: true,
    follows: 'bhopCap',
    appliesTo: ({ jump, defaults }, { speed }) =>
      'bhopCap' in defaults && Number(speed) > (jump.cap?.above ?? Infinity),
    inSettings: true,
  }),
  class: choice({
    label: 'Class',
    options: Object.fromEntries(
      Object.keys(tf2.classes ?? {}).map((name) => [name, name.replace(/./, (first) => first.toUpperCase())]),
    ),
    default: tf2.defaults.class,
    follows: 'class',
    appliesTo: ({ classes }) => !!classes,
    inSettings: true,
  }),
};

export function capSettings(values: { game: Game; cap: boolean; class: string }): Settings {
  return settingsFor(values.game, { ...(!values.cap && { bhopCap: false }), class: values.class });
}

/** In Half-Life 2, a player who is faster than a running jump allows must be sprinting, which raises the cap. */
export function gaitAt({ jump }: Game, speed: number): Pick<Command, 'sprint'> {
  return jump.boost && jump.cap && speed > jump.cap.above ? { sprint: true } : {};
}

/** How far a jump pulls the feet up by itself. */
export function ownTuck({ jump, duck }: Game): number {
  return jump.ducks ? duck.airLift : 0;
}

/** The height that a scene must show for the player's head to stay in it, in a jump under the usual gravity. */
export function headroom({ body: { standing }, jump, defaults }: Game): number {
  return Math.max(124, standing.top - standing.bottom + jump.speed ** 2 / (2 * defaults.gravity) + 7);
}
