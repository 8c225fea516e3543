// node bench/core.ts [a folder of further recordings, laid out like recordings/]
import { pathToFileURL } from 'node:url';
import {
  type Brush,
  checkRun,
  GAMES,
  type Game,
  type GameId,
  type Run,
  RunError,
  simulate,
} from '../src/movement/index.ts';
import { recordingsIn, recordingsOf } from '../src/movement/testing/recordings.ts';
import { box, FLOOR, runOf } from '../src/movement/testing/runs.ts';

/** Millions of frames a second that the games' own C code (gcc -O2) replays the recordings at, on one Cortex-A78 core. */
const C_SPEED: Partial<Record<GameId, number>> = { 'half-life': 2.5, cs16: 2.5, source: 2.1, vq3: 2.7 };

const ROUNDS = 25;
const FRAMES_PER_ROUND = 100_000;

/** What a map of outcomes asks for: 400 jumps of 80 frames at a ledge, over speed and the moment of the duck. */
function sweep(game: Game): Run[] {
  const world = [FLOOR, box([128, -256, 0], [512, 256, 56])];
  const running = { msec: 8, forward: game.keyMove };
  return Array.from({ length: 400 }, (_, cell) => {
    const wait = 1 + 3 * (cell % 20);
    const commands = [
      { ...running, frames: 4 },
      { ...running, jump: true },
      { ...running, frames: wait },
      { ...running, frames: 75 - wait, duck: true },
    ];
    return runOf(game, commands, { world, velocity: [cell, 0, 0] });
  });
}

/** 20,000 frames of running and hopping in wide curves through steps and pillars, with a new command on every frame. */
function crowded(game: Game): Run[] {
  const blocks = Array.from({ length: 1999 }, (_, index): Brush => {
    const x = ((index % 45) - 22) * 192 + 64;
    const y = (Math.floor(index / 45) - 22) * 192 + 64;
    return box([x, y, 0], [x + 64, y + 64, index % 3 === 0 ? 128 : 12]);
  });
  const commands = Array.from({ length: 20_000 }, (_, frame) => ({
    msec: 8,
    yaw: frame / 25 + 40 * Math.sin(frame / 60),
    forward: game.keyMove,
    jump: frame % 150 === 0,
  }));
  return [runOf(game, commands, { world: [FLOOR, ...blocks] })];
}

/** The project's own recordings of a game, or else those in the further folder. */
function recorded({ id }: Game, further?: string): Run[] {
  const own = recordingsOf(id);
  return own.length > 0 || !further ? own : recordingsIn(pathToFileURL(`${further}/${id}/`));
}

const SOURCE_FAMILY: readonly GameId[] = ['source', 'csgo', 'hl2', 'tf2'];

function starts(run: Run): boolean {
  try {
    checkRun({ ...run, commands: [] });
    return true;
  } catch (error) {
    if (error instanceof RunError) return false;
    throw error;
  }
}

/** The worlds and commands of the bhop server's recordings, at each game's defaults, where every game's hull fits. */
function sameRuns({ id }: Game): Run[] {
  if (!SOURCE_FAMILY.includes(id)) return [];
  return recordingsOf('source')
    .map(({ world, start, commands }): Run => ({ version: 1, game: id, world, start, commands }))
    .filter((run) => SOURCE_FAMILY.every((game) => starts({ ...run, game })));
}

const WORKLOADS: Record<string, (game: Game, further?: string) => Run[]> = {
  recordings: recorded,
  'same runs': sameRuns,
  'short runs': sweep,
  '2,000 brushes': crowded,
};

/** Millions of frames a second of processor time, which other programs on the machine disturb less than the clock. */
function measure(runs: readonly Run[]): number {
  const before = process.cpuUsage();
  let frames = 0;
  while (runs.length > 0 && frames < FRAMES_PER_ROUND) for (const run of runs) frames += simulate(run).frames;
  const { user, system } = process.cpuUsage(before);
  return frames && frames / (user + system);
}

export function benchCore(further?: string): void {
  const rows = GAMES.map((game) => ({
    game,
    cells: Object.entries(WORKLOADS).map(([name, runsOf]) => ({ name, runs: runsOf(game, further), best: 0 })),
  }));
  // Rounds go through all games in turn, so that each is measured in code that has seen the others, as on a page.
  for (let round = 0; round < ROUNDS; round++) {
    for (const cell of rows.flatMap(({ cells }) => cells)) cell.best = Math.max(cell.best, measure(cell.runs));
  }
  const table = rows.map(({ game, cells }) => {
    const figures = cells.map(({ name, best }): [string, number] => [name, best]);
    figures.push(['recordings ÷ C', (cells[0]?.best ?? 0) / (C_SPEED[game.id] ?? Infinity)]);
    const measured = figures.filter(([, figure]) => figure > 0);
    return [game.id, Object.fromEntries(measured.map(([name, figure]) => [name, Number(figure.toFixed(2))]))];
  });
  console.log(`The core through simulate, in millions of frames a second (best of ${ROUNDS})`);
  console.table(Object.fromEntries(table));
}

if (import.meta.main) benchCore(process.argv[2]);
