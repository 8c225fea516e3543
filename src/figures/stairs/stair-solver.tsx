import { brief, count } from '../../drawing/format.ts';
import { clamp, inset, splitRows } from '../../drawing/geometry.ts';
import { Label } from '../../drawing/label.tsx';
import { panels } from '../../drawing/panels.tsx';
import { withTimeline } from '../../drawing/side-scene.tsx';
import { keyStrip, Timeline } from '../../drawing/timeline.tsx';
import type { GoldSrcGame } from '../../movement/games/goldsrc/facts.ts';
import { cs16, gameById, halfLife } from '../../movement/games/index.ts';
import { frameAt } from '../../recording/recording.ts';
import { replayPlan, SLOWEST_ARRIVAL, solveStairs } from '../../techniques/stair-solver.ts';
import { frameLength } from '../common-params.ts';
import { defineFigure } from '../define.ts';
import { gameSwitch, toggle } from '../params.ts';
import { InputList, listHeight } from './parts/input-list.tsx';
import { airDuck, rise, speed, steps, tread } from './parts/params.ts';
import { ClimbScene, stairView } from './parts/stair-scene.tsx';
import { styleOf, tellingFrame, toesOf } from './parts/taps.ts';

/** The height of the line above the list. */
const NOTE_HEIGHT = 22;

export default defineFigure({
  title: 'The fastest clean climb of your staircase',
  caption:
    'The answer of a search, played again in full. The list gives the frames on which duck is down; forward is held throughout. The frame table has every frame, and the run file.',
  params: {
    rise: rise(12, { min: 1, max: 40 }),
    tread: tread(24, { min: 8, max: 64 }),
    steps: steps(10, { min: 1, limits: [1, 60] }),
    game: gameSwitch(halfLife, cs16),
    limit: speed(1000, {
      label: 'Fastest arrival to try',
      max: 2000,
      limits: [SLOWEST_ARRIVAL, 2000],
      step: 10,
      whole: true,
      inSettings: true,
    }),
    airDuck: airDuck(true),
    steady: toggle({ label: 'Raise top speed to match', default: false, inSettings: true }),
    msec: frameLength({ max: 50 }),
  },
  height: { wide: 350, narrow: 430 },

  sweep: {
    uses: ['game', 'tread', 'rise', 'steps', 'limit', 'airDuck', 'steady', 'msec'],
    *run({ game, ...problem }) {
      return { gameId: game.id, problem, plan: yield* solveStairs({ game, ...problem }) };
    },
  },

  // A plan fits only the staircase that it was made for, so that one stays on show until the next answer comes.
  compute(_, { gameId, problem, plan }) {
    const game = gameById(gameId) as GoldSrcGame;
    const climb = replayPlan({ ...problem, game }, plan);
    const { recording, taps, crash } = climb;
    const last = frameAt(recording, Infinity);
    const atLimit = plan.speed === problem.limit;
    const summary = `${taps.length > 0 ? count(taps.length, 'tap') : 'no tap needed'}, ${brief(last.speed, 0)} u/s at the top.`;
    let found = atLimit ? 'Clean at the fastest speed tried' : `Replayed in ${game.name}, and clean`;
    if (problem.steady) found = `With top speed and cl_forwardspeed at ${plan.speed}`;
    return {
      recording,
      climb,
      stairs: problem,
      focus: tellingFrame(climb),
      results: {
        clean: !crash,
        speed: plan.speed,
        topSpeed: last.speed,
        time: last.time,
        taps: taps.length,
        airDucks: taps.filter((tap) => tap.airDuck).length,
        style: styleOf(climb),
        atLimit,
      },
      headline: {
        label: 'fastest arrival',
        value: crash ? 'none' : `${plan.speed} u/s`,
        tone: crash ? 'loss' : 'velocity',
        success: !crash,
        verdict: crash
          ? `With forward held, every try from ${SLOWEST_ARRIVAL} to ${problem.limit} u/s hits a riser.`
          : `${found}: ${summary}`,
      },
    };
  },

  draw({ recording, climb, stairs }, { box, now }) {
    const [stage, strips] = withTimeline(box, 1);
    const needed = clamp(NOTE_HEIGHT + listHeight(climb) + 6, 134, 234);
    const [scene, side] = panels(stage, [
      { weight: 1.7, stacked: stage.height - needed },
      { weight: 1, stacked: needed, least: 280 },
    ]);
    const start = frameAt(recording, 0);
    const view = stairView(scene, stairs, frameAt(recording, now), [0.95, 2.2], start.x - 24);
    const panel = inset(side, { left: 12, right: 14, bottom: 2 });
    const [note, list] = splitRows(panel, NOTE_HEIGHT);
    return (
      <>
        <ClimbScene view={view} climb={climb} stairs={stairs} now={now} marks="numbers" />
        <InputList box={list} climb={climb} now={now} />
        <Label
          text={`Toes start ${brief(stairs.tread - toesOf(recording, start))} u before the first riser.`}
          at={[note.x + 5, note.y + 11]}
          side="right"
          gap={0}
          face="plain"
          tone="ink"
          crowded="fixed"
          bare
        />
        <Timeline box={strips} recording={recording} now={now} strips={[keyStrip('duck')]} />
      </>
    );
  },
});
