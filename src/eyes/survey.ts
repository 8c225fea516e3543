import { clamp, DEGREE, type Range } from '../drawing/geometry.ts';
import type { Command } from '../movement/run.ts';
import type { Recording } from '../recording/recording.ts';
import { wishYawOf, wrapAngle } from '../techniques/hands.ts';
import { postNear } from './posts.ts';

/** What the view must know of a whole run, so that its scales hold still while the run plays. */
export interface Survey {
  /** Where the player looks on each frame. The yaw runs on past 180° instead of wrapping. */
  yaws: Float64Array;
  pitches: Float64Array;
  yawRange: Range;
  pitchRange: Range;
  feetRange: Range;
  topSpeed: number;
  /** How far the picture looks below the crosshair, in degrees. */
  tilt: number;
  /** The buttons that are pressed at some time. */
  buttons: Set<ShownButton>;
  /** The posts that would stand in the player's way. */
  postsInTheWay: Set<number>;
}

export const SHOWN_BUTTONS = ['jump', 'duck', 'walk', 'sprint', 'use', 'fire', 'aim'] as const;
export type ShownButton = (typeof SHOWN_BUTTONS)[number];

/** A run that never looks up or down is tilted towards the floor, and further if it falls a long way. */
const TILT = { least: 9, most: 25, perUnitFallen: 0.08 };

/** Whether a command's view means anything. A script that only coasts gives no yaw, which would be read as 0. */
function aims(command: Command): boolean {
  const { yaw, pitch, jump, fire } = command;
  return yaw !== undefined || pitch !== undefined || !!jump || !!fire || wishYawOf(command) !== undefined;
}

function rangeOf(valueOn: (index: number) => number, last: number): Range {
  let [least, most] = [Infinity, -Infinity];
  for (let index = 0; index <= last; index++) {
    least = Math.min(least, valueOn(index));
    most = Math.max(most, valueOn(index));
  }
  return [least, most];
}

/** A player who never aims faces the way that they travel. */
function firstAim(recording: Recording): Pick<Command, 'yaw' | 'pitch'> {
  const { last } = recording;
  for (let index = 1; index <= last; index++) if (aims(recording.commandOn(index))) return recording.commandOn(index);
  const [x, y] = [recording.column('x'), recording.column('y')];
  return { yaw: Math.atan2(y(last) - y(0), x(last) - x(0)) / DEGREE };
}

function survey(recording: Recording): Survey {
  const { last } = recording;
  const [x, y, feet] = [recording.column('x'), recording.column('y'), recording.column('feet')];
  const [yaws, pitches] = [new Float64Array(last + 1), new Float64Array(last + 1)];
  const [buttons, postsInTheWay] = [new Set<ShownButton>(), new Set<number>()];
  let [aim, yaw, highest, fallen] = [firstAim(recording), 0, -Infinity, 0];
  for (let index = 0; index <= last; index++) {
    const command = recording.commandOn(index);
    if (aims(command)) aim = command;
    yaw += wrapAngle((aim.yaw ?? 0) - yaw);
    yaws[index] = yaw;
    pitches[index] = clamp(wrapAngle(aim.pitch ?? 0), -90, 90);
    for (const button of SHOWN_BUTTONS) if (command[button]) buttons.add(button);
    highest = Math.max(highest, feet(index));
    fallen = Math.max(fallen, highest - feet(index));
    const post = postNear(x(index), y(index));
    if (post !== undefined) postsInTheWay.add(post);
  }
  const pitchRange = rangeOf((index) => pitches[index] as number, last);
  const level = pitchRange.every((pitch) => pitch === 0);
  return {
    yaws,
    pitches,
    yawRange: rangeOf((index) => yaws[index] as number, last),
    pitchRange,
    feetRange: rangeOf(feet, last),
    topSpeed: rangeOf(recording.column('speed'), last)[1],
    tilt: level ? clamp(fallen * TILT.perUnitFallen, TILT.least, TILT.most) : 0,
    buttons,
    postsInTheWay,
  };
}

const surveyed = new WeakMap<Recording, { ending: string; survey: Survey }>();

/** A recording is surveyed again if it has grown, or if a replay has since reached its end. */
export function surveyOf(recording: Recording): Survey {
  const { last } = recording;
  const ending = String([last, ...['x', 'y', 'z'].map((axis) => recording.column(axis)(last))]);
  let kept = surveyed.get(recording);
  if (kept?.ending !== ending) {
    kept = { ending, survey: survey(recording) };
    surveyed.set(recording, kept);
  }
  return kept.survey;
}
