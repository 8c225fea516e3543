import type { VNode } from 'preact';
import { brief, count } from '../../drawing/format.ts';
import { contains, inset, splitRows } from '../../drawing/geometry.ts';
import { MARGIN } from '../../drawing/headline.tsx';
import { Label } from '../../drawing/label.tsx';
import type { Side } from '../../drawing/label-layout.ts';
import { Clip } from '../../drawing/shapes.tsx';
import { Ghosts } from '../../drawing/side-scene.tsx';
import type { GoldSrcGame } from '../../movement/games/goldsrc/facts.ts';
import { cs16, gameById, halfLife } from '../../movement/games/index.ts';
import type { Frame } from '../../recording/frame.ts';
import { frameAt } from '../../recording/recording.ts';
import { replayPlan, SLOWEST_ARRIVAL, solveStairs } from '../../techniques/stair-solver.ts';
import { frameLength } from '../common-params.ts';
import { defineFigure } from '../define.ts';
import { gameSwitch, toggle } from '../params.ts';
import { InputList, listHeight } from './parts/input-list.tsx';
import { airDuck, rise, speed, steps, tread } from './parts/params.ts';
import { ClimbScene, stairView } from './parts/stair-scene.tsx';
import { styleOf, tellingFrame, toesOf } from './parts/taps.ts';

export default defineFigure({
  title: 'The fastest clean climb of your staircase',
  caption:
    'The answer of a search, played again in full, with forward held throughout. The frame table has every frame, and the run file.',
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
  height: { wide: 400, narrow: 290 },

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
    const way = taps.length > 0 ? `${count(taps.length, 'tap')} of duck` : 'no tap';
    const end = `${last.speed < plan.speed - 0.5 ? 'Friction slows you to' : 'You end at'} ${brief(last.speed, 0)} u/s.`;
    let found = `Clean ${atLimit ? 'at the fastest speed tried' : `in ${game.name}`}, with ${way}.`;
    if (problem.steady) found = `With top speed and cl_forwardspeed at ${plan.speed}: ${way}.`;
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
          : `${found} ${end}`,
      },
    };
  },

  draw({ recording, climb, stairs }, { box, now }) {
    const text = inset(box, { left: MARGIN, right: MARGIN });
    const [scene, list] = splitRows(box, -listHeight(climb, text.width), 6);
    const [start, last] = [frameAt(recording, 0), frameAt(recording, Infinity)];
    // A phone may shrink the scene just enough to hold a climb of ten steps, from its start to its end.
    const view = stairView(
      scene,
      stairs,
      frameAt(recording, now),
      [Math.min(0.95, box.width / 436), 2.2],
      start.x - 24,
    );
    const speedAt = (frame: Frame, words: string, side: Side): VNode | false =>
      contains(scene, view.at(frame.x, frame.z)) && (
        <Label
          text={`${words}\n${brief(frame.speed, 0)} u/s`}
          at={view.at(frame.x - 16, frame.top)}
          side={side}
          size={14}
          tone="velocity"
        />
      );
    return (
      <>
        <ClimbScene view={view} climb={climb} stairs={stairs} now={now} mark={(_, number) => `tap ${number}`} />
        {!climb.crash && (
          <Clip box={scene}>
            <Ghosts view={view} recording={recording} frames={[last]} current={frameAt(recording, now)} />
          </Clip>
        )}
        {speedAt(start, 'arrives at', 'above-right')}
        {!climb.crash && speedAt(last, 'leaves at', 'left')}
        <InputList
          box={{ ...list, x: text.x, width: text.width }}
          climb={climb}
          now={now}
          runUp={stairs.tread - toesOf(recording, start)}
        />
      </>
    );
  },
});
