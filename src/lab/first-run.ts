import type { Brush, Command, Run } from '../movement/run.ts';
import { settingsOf } from '../movement/settings.ts';
import type { MyGame } from '../my-game/my-game.ts';
import { apexOf, type Frame } from '../recording/frame.ts';
import { frameAt } from '../recording/recording.ts';
import { FLOOR, resting } from '../techniques/course.ts';
import { replayWhole } from './replay/replayer.ts';
import { FIRST_TEMPLATE } from './templates.ts';
import type { Work } from './work.ts';

const MSEC = { runUp: 200, beforeDuck: 130, ducked: 500, after: 250 };
/** A duck that lifts the feet by less than this is not worth showing. */
const LEAST_LIFT = 4;

/** What a new visitor sees: a jump onto a box that is sized and placed for their game, rate and settings. */
export function firstWork(mine: MyGame | undefined): Work {
  if (!mine) return FIRST_TEMPLATE();
  const { game, msec, settings } = mine;
  const start = resting(game, { speed: settingsOf(game, settings).maxSpeed });
  const hold = (time: number, keys?: Partial<Command>): Command => ({
    frames: Math.ceil(time / msec),
    msec,
    forward: game.keyMove,
    ...keys,
  });
  const runOf = (name: string, duck: boolean, ...props: Brush[]): Run => ({
    version: 1,
    name,
    game: game.id,
    settings,
    world: [FLOOR, ...props],
    start,
    commands: [
      hold(MSEC.runUp),
      hold(msec, { jump: true }),
      hold(MSEC.beforeDuck),
      hold(MSEC.ducked, duck ? { duck } : {}),
      hold(MSEC.after),
    ],
  });
  const apexWith = (duck: boolean): Frame => apexOf(replayWhole(runOf('', duck)).recording.frames);
  const [plain, ducked] = [apexWith(false), apexWith(true)];
  const ducks = ducked.feet - plain.feet > LEAST_LIFT;
  const apex = ducks ? ducked : plain;
  const top = Math.floor(ducks ? (plain.feet + ducked.feet) / 2 : 0.8 * plain.feet);
  const edge = Math.round(apex.x + game.body.halfWidth);
  const box: Brush['box'] = [
    [edge, -64, 0],
    [edge + Math.round(Math.max(160, 0.7 * apex.speed)), 64, Math.max(1, top)],
  ];
  const onBox = runOf(ducks ? 'A duckjump onto a box' : 'A jump onto a box', ducks, { box });
  const end = frameAt(replayWhole(onBox).recording, Infinity);
  // Settings such as a very low gravity leave no box to land on in time.
  const run = top > 0 && end.onGround && end.feet >= top ? onBox : runOf('A jump', false);
  return { run, look: { chart: 'height' }, frame: apex.index };
}
