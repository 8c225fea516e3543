import { count } from '../../drawing/format.ts';
import { splitRows } from '../../drawing/geometry.ts';
import { cs16, halfLife } from '../../movement/games/index.ts';
import { frameAt } from '../../recording/recording.ts';
import { climb as playClimb, stepAt } from '../../techniques/stairs.ts';
import { frameLength } from '../common-params.ts';
import { defineFigure } from '../define.ts';
import { gameSwitch, toggle } from '../params.ts';
import { ClimbMap } from './parts/climb-map.tsx';
import { airDuck, offset, rise, speed, steps, tread } from './parts/params.ts';
import { ClimbScene, stairView } from './parts/stair-scene.tsx';
import { styleOf, tellingFrame, toesOf, verdictOn } from './parts/taps.ts';
import { flightTime, repeatingSpeed, sweepClimbs, windowEdge } from './parts/windows.ts';

export default defineFigure({
  title: 'Tapping duck gets you up the stairs at only a few speeds',
  caption:
    'Press any speed to see that climb. Green reaches the top with 2 u/s to spare either way; narrower escapes are not marked.',
  params: {
    speed: speed(274),
    offset: offset(4),
    rise: rise(4, { max: 20 }),
    game: gameSwitch(halfLife, cs16),
    tread: tread(32, { inSettings: true }),
    steps: steps(40, { min: 4, limits: [2, 40], inSettings: true }),
    airDuck: airDuck(false),
    msec: frameLength({ min: 4 }),
    windows: toggle({ label: 'Map every first offset', default: false, inSettings: true }),
  },
  height: { wide: 390, narrow: 400 },

  sweep: {
    uses: ['game', 'tread', 'rise', 'steps', 'airDuck', 'msec'],
    run: (stairs) => sweepClimbs({ ...stairs, steady: true }),
  },

  compute({ offset, windows: _windows, ...rest }, regions) {
    const stairs = { ...rest, steady: true };
    const climb = playClimb(stairs, offset, () => stairs.airDuck);
    const mixed = repeatingSpeed(stairs, [1, 2]) ?? 0;
    return {
      recording: climb.recording,
      climb,
      stairs,
      regions,
      focus: tellingFrame(climb),
      results: {
        clean: !climb.crash,
        style: styleOf(climb),
        gains: climb.taps.map(({ gained }) => gained).join(''),
        single: repeatingSpeed(stairs, [1]) ?? 0,
        double: repeatingSpeed(stairs, [2]) ?? 0,
        mixed,
        singleTime: flightTime(stairs, 1) ?? 0,
        doubleTime: flightTime(stairs, 2) ?? 0,
        // The leading tap must leave room for the ground frame too, or that frame walks up a step.
        mixedWindow: (windowEdge(stairs, 1, mixed) ?? 0) - (mixed * stairs.msec) / 1000,
      },
      headline: {
        label: 'steps climbed',
        value: `${climb.crash ? stepAt(stairs, toesOf(climb.recording, climb.crash)) : stairs.steps} of ${stairs.steps}`,
        tone: climb.crash ? 'loss' : 'gain',
        success: !climb.crash,
        verdict: verdictOn(climb, stairs),
      },
    };
  },

  draw({ recording, climb, stairs, regions }, { box, now }, { offset, windows }) {
    const [scene, map] = splitRows(box, windows ? 0.52 * box.height : -118, 6);
    const view = stairView(scene, stairs, frameAt(recording, now), [1.8, 1.8]);
    return (
      <>
        <ClimbScene
          view={view}
          climb={climb}
          stairs={stairs}
          now={now}
          measured={windows}
          mark={({ kind, gained }) => (kind === 'colliding' ? 'hits' : count(gained, 'step'))}
        />
        <ClimbMap box={map} {...{ stairs, regions, offset, windows }} />
      </>
    );
  },

  table: ({ climb }) => ({
    columns: ['frame', 'speed', 'step', 'offset', 'tap', 'steps gained', 'drift'],
    rows: climb.taps.map(({ press, step, offset, kind, gained, drift }) => [
      press.index,
      press.speed,
      step,
      offset,
      kind,
      gained,
      drift,
    ]),
  }),
});
