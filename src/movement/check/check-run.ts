import { COLUMNS, type CommandTable, commandTable } from '../command-table.ts';
import type { Game } from '../game.ts';
import { GAMES } from '../games/index.ts';
import { Playback } from '../replay.ts';
import type { Command, Run } from '../run.ts';
import { worldChecker } from './brushes.ts';
import { type Field, isObject, LIST, OBJECT, oneOf, satisfying } from './field.ts';
import { commandShape, settingsShape, startShape } from './game-shapes.ts';
import { MAX_FRAMES } from './limits.ts';
import { MOST_FRAMES_UNTIMED, playInTime } from './pace.ts';
import { grouped, RunError } from './run-error.ts';
import { Shape } from './shape.ts';
import '../games/load-all.ts';
import { checkStart, checkState } from './start.ts';

export interface CheckedRun {
  run: Run;
  game: Game;
  frames: number;
}

type Checker = (run: Run) => CheckedRun;

const VERSION = 1;
const TEXT = satisfying('text', (value) => typeof value === 'string');
const NOTHING = satisfying('left out', () => false);

const RUN = new Shape(
  'A run',
  { game: oneOf(GAMES.map(({ id }) => id)), world: LIST, start: OBJECT, commands: LIST },
  {
    version: oneOf([VERSION]),
    name: TEXT,
    about: TEXT,
    settings: OBJECT,
    expected: satisfying('anything', () => true),
  },
);

/** Checks every command into the table, and returns the number of frames that they last. */
function checkCommands(commands: readonly Command[], shape: Shape, fields: readonly Field[]): number {
  let frames = 0;
  for (let index = 0; index < commands.length; index++) {
    const repeats = commandTable.write(index, commands[index], fields);
    // The shape has the same fields, and can say which is at fault.
    if (repeats < 0) shape.check(commands[index], 'commands', index);
    frames += repeats;
    if (frames > MAX_FRAMES) {
      throw new RunError(`commands[${index}] takes the run past the limit of ${grouped(MAX_FRAMES)} frames.`);
    }
  }
  return frames;
}

function checkerOf(game: Game): Checker {
  const [settings, start, command] = [settingsShape(game), startShape(game), commandShape(game)];
  const checkWorld = worldChecker(game);
  const fields = COLUMNS.map((name) => command.fieldNamed(name) ?? NOTHING);
  return (run) => {
    if (run.settings) settings.check(run.settings, 'settings');
    checkWorld(run.world);
    start.check(run.start, 'start');
    if (run.start.state) checkState(game, run);
    return { run, game, frames: checkCommands(run.commands, command, fields) };
  };
}

const CHECKERS = new Map(GAMES.map((game) => [game.id, checkerOf(game)]));

/** Throws a `RunError` that names the first field at fault and what is allowed there. */
export function checkFields(value: unknown): CheckedRun {
  // The version is checked first, because a later version may have fields that this one would call unknown.
  if (isObject(value) && typeof value.version === 'number' && value.version > VERSION) {
    throw new RunError(`version is ${value.version}, but this release of Wishdir reads only version ${VERSION}.`);
  }
  RUN.check(value, '');
  const run = value as Run;
  return (CHECKERS.get(run.game) as Checker)(run);
}

/** Checks the start and the time that a run takes as well, by playing it into `data`. */
export function playChecked({ run, game, frames }: CheckedRun, data: Float64Array, table?: CommandTable): void {
  const playback = new Playback(game, run, table);
  if (!run.start.state) checkStart(run, playback.simulation);
  playInTime(playback, run.world, frames, data);
  if (run.start.state && !data.every(Number.isFinite))
    throw new RunError(`start.state is not one that ${game.name} can be in.`);
}

/** Throws a `RunError` unless the run can be played. Finding that out takes as long as playing it. */
export function checkRun(value: unknown): CheckedRun {
  const checked = checkFields(value);
  playChecked(checked, new Float64Array(MOST_FRAMES_UNTIMED * checked.game.columns.length));
  return checked;
}
