import { vq3 } from '../../../movement/games/index.ts';
import { Recorder } from '../../../recording/recorder.ts';
import type { Recording } from '../../../recording/recording.ts';
import { block, FAR, FLOOR, resting } from '../../../techniques/course.ts';
import { choice, slider, toggle, type Values } from '../../params.ts';

export const [FRAMES, WALL_X] = [300, 128];
const JUMPS = { released: 'Released', held: 'Held', tapped: 'Tapped' };

export const CLIMB_PARAMS = {
  pitch: slider({ label: 'Aim below level', unit: '°', min: 45, max: 85, limits: [20, 89], step: 1, default: 70 }),
  jump: choice({ label: 'Jump key after take-off', options: JUMPS }),
  forward: toggle({ label: 'Forward key', default: true }),
  server: choice({ label: 'Server ticks a second', options: { fast: '125', stock: '20' }, inSettings: true }),
};

/** Jumps beside a wall and fires plasma at it for `FRAMES` frames. */
export function climb({ pitch, jump, server, forward }: Values<typeof CLIMB_PARAMS>): Recording {
  const msec = vq3.frame.usualMsec;
  const recorder = new Recorder(vq3, {
    settings: server === 'fast' ? { serverMsec: msec } : {},
    world: [FLOOR, block([WALL_X, FAR], [0, FAR])],
    start: resting(vq3, { x: WALL_X - vq3.body.halfWidth - vq3.restGap }),
  });
  recorder.play(FRAMES, ({ index }) => {
    const shooting = recorder.simulation.player.refire <= msec;
    const pressed = index === 0 || jump === 'held' || (jump === 'tapped' && shooting);
    return { msec, pitch, forward: forward ? vq3.keyMove : 0, jump: pressed, fire: 'plasma' };
  });
  return recorder.recording;
}
