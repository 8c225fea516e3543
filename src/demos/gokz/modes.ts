import type { Settings } from '../../movement/run.ts';
import type { Mode } from '../demo.ts';

const PLUGIN: Settings = {
  accelerate: 6.5,
  airAccelerate: 100,
  weaponAcceleration: false,
  bhopCap: false,
  staminaMax: 0,
  timeBetweenDucks: 0,
};

/** A replay names its mode by its place in this list. The settings are those that differ from stock CS:GO. */
export const MODES: readonly (Mode & { settings: Settings })[] = [
  { name: 'Vanilla', perfectFrames: 1, hopLimit: Infinity, prestrafes: false, settings: {} },
  { name: 'SimpleKZ', perfectFrames: 2, hopLimit: 250, prestrafes: true, settings: PLUGIN },
  { name: 'KZTimer', perfectFrames: 1, hopLimit: 380, prestrafes: true, settings: { ...PLUGIN, friction: 5 } },
];
