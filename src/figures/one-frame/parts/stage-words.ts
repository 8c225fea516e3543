import { brief } from '../../../drawing/format.ts';
import type { Command } from '../../../movement/run.ts';
import type { Stage } from '../../../recording/stages.ts';

/** What one stage did, and the frame that it belongs to. */
export interface Change {
  before: Stage;
  after: Stage;
  stages: Stage[];
  command: Command;
}

interface Words {
  title(stages: Stage[]): string;
  story(change: Change): string;
}

export function differs(a: number, b: number): boolean {
  return Math.abs(a - b) > 1e-9;
}

const size = (amount: number): string => brief(Math.abs(amount));
const gravityStages = (stages: Stage[]): number => stages.filter(({ name }) => name === 'gravity').length;

function duckStory({ before, after, command }: Change): string {
  if (after.ducked === before.ducked) {
    if (after.ducked) return 'The jump has ducked the hull already, and it stays that way.';
    return command.duck ? 'The duck begins, but the hull stays tall for now.' : 'Duck is not pressed: nothing to do.';
  }
  const rise = after.feet - before.feet;
  if (!after.ducked)
    return `The legs come down ${size(rise)} u${after.onGround ? ' onto the floor: this is the landing' : ''}.`;
  return `The hull shrinks at once, and the feet ${differs(rise, 0) ? `come up ${size(rise)} u` : 'stay where they are'}.`;
}

function groundStory({ before, after }: Change): string {
  if (!after.onGround) return before.onGround ? 'The ground is left behind.' : 'No ground: the player is in the air.';
  if (before.onGround) return 'There is a floor just below, so the player is still on the ground.';
  const drop = before.feet - after.feet;
  return `Ground found: this is the landing.${drop > 0.005 ? ` The feet are pulled down the last ${size(drop)} u.` : ''}`;
}

function gravityStory({ before, after, stages }: Change): string {
  const taken = before.vz - after.vz;
  const share = gravityStages(stages) > 1 ? 'Half a frame' : 'A whole frame';
  if (taken > 0) return `${share} of gravity takes ${size(taken)} u/s from the upward speed.`;
  return taken < 0
    ? 'On the ground, so the speed of the fall is wiped out.'
    : 'On the ground, so gravity leaves no trace.';
}

function jumpStory({ before, after, command }: Change): string {
  if (!before.onGround) return 'No ground, so no jump is possible.';
  if (after.onGround) return command.jump ? 'The game refuses the jump.' : 'No jump is asked for: nothing to do.';
  const forward = after.vx - before.vx;
  const boost = differs(forward, 0) ? ` and ${forward > 0 ? '' : 'takes '}${size(forward)} forward` : '';
  return `The jump adds ${size(after.vz - before.vz)} u/s upward${boost}. The rest is an air frame.`;
}

function frictionStory({ before, after }: Change): string {
  if (!after.onGround) return 'The player is not on the ground, so friction takes nothing.';
  const alsoFall = differs(before.vz, after.vz) ? ', and the floor cancels gravity' : '';
  return `Friction takes ${size(before.speed - after.speed)} u/s${alsoFall}.`;
}

function pushStory({ before, after }: Change): string {
  const gain = after.speed - before.speed;
  if (gain > 1e-9) return `The forward key adds ${size(gain)} u/s.`;
  if (gain < -1e-9) return `The ground’s speed limit takes ${size(gain)} u/s.`;
  return `The forward key adds nothing: the player is already at its limit${after.onGround ? '' : ' for the air'}.`;
}

function moveStory({ before, after }: Change): string {
  const rise = after.z - before.z;
  const vertical = Math.abs(rise) > 0.005 ? ` and ${size(rise)} u ${rise > 0 ? 'up' : 'down'}` : '';
  const braked = after.vz > before.vz ? ' The floor stops the fall.' : ' Gravity acts during the move.';
  return `The hull travels ${size(after.x - before.x)} u forward${vertical}.${differs(before.vz, after.vz) ? braked : ''}`;
}

function snapStory({ before, after }: Change): string {
  return differs(before.vx, after.vx) || differs(before.vz, after.vz)
    ? `Each part of the velocity is rounded: (${brief(before.vx)}, ${brief(before.vz)}) becomes (${brief(after.vx)}, ${brief(after.vz)}).`
    : 'The velocity is in whole numbers already, so rounding changes nothing.';
}

/** What all the stages did together, given a change from the first to the last. */
export function frameStory({ before, after, stages }: Change): string {
  return `This frame has only ${stages.length - 1} stages. Together they move the hull ${size(after.x - before.x)} u forward.`;
}

/** The stages that move a player on dry land. The order is not here: it comes from the core. */
export const STAGE_WORDS: Record<string, Words> = {
  start: { title: () => 'start', story: () => 'The frame starts from whatever the one before left behind.' },
  classify: { title: () => 'find ground', story: groundStory },
  duck: { title: () => 'duck', story: duckStory },
  gravity: { title: (stages) => (gravityStages(stages) > 1 ? 'half gravity' : 'gravity'), story: gravityStory },
  jump: { title: () => 'jump', story: jumpStory },
  friction: { title: () => 'friction', story: frictionStory },
  accelerate: { title: () => 'accelerate', story: pushStory },
  clip: { title: () => 'follow floor', story: () => 'The velocity is turned along the floor, and keeps its length.' },
  move: {
    title: (stages) => (stages.some(({ name }) => name === 'gravity' || name === 'clip') ? 'move' : 'move + fall'),
    story: moveStory,
  },
  'wall-jump': { title: () => 'wall jump', story: () => 'There is no wall to jump from: nothing to do.' },
  crouchslide: {
    title: () => 'crouchslide',
    story: () => 'A slide needs duck, speed and the ground all at once: nothing to do.',
  },
  snap: { title: () => 'round', story: snapStory },
};

export function titleOf(stage: Stage, stages: Stage[]): string {
  return STAGE_WORDS[stage.name]?.title(stages) ?? stage.name;
}
