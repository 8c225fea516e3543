import type { GameId, Run } from '../../movement/run.ts';

/** The settings and the fields of a command that a game's run files may hold, though the game never reads them. */
const IDLE: Record<GameId, readonly string[]> = {
  'half-life': [],
  cs16: ['use', 'longJump', 'oldUse'],
  source: ['use'],
  vq3: ['use', 'airStopAccelerate', 'airControl', 'strafeAccelerate', 'strafeWishSpeed', 'doubleJumpBoost'],
  cpm: ['use'],
  washoi: ['use', 'up'],
};

const ONLY_IN_WASHOIS_MANUAL = ['airControl', 'ledgeMinFall', 'ledgeTimeout'];

/** Whether a setting, or a field of a command, does nothing in a run's game. */
export function isIdle({ game, settings }: Pick<Run, 'game' | 'settings'>, name: string): boolean {
  return IDLE[game].includes(name) || (settings?.['rules'] === 'code' && ONLY_IN_WASHOIS_MANUAL.includes(name));
}
