import { count, fixed, signed } from '../../drawing/format.ts';
import { splitRows } from '../../drawing/geometry.ts';
import { Label } from '../../drawing/label.tsx';
import { Player, Velocity } from '../../drawing/player.tsx';
import { Marker } from '../../drawing/shapes.tsx';
import { Ghosts, SideScene } from '../../drawing/side-scene.tsx';
import { Trail } from '../../drawing/trail.tsx';
import { sideView } from '../../drawing/view.ts';
import { cs16, halfLife } from '../../movement/games/index.ts';
import { type Flight, flightsOf } from '../../recording/flights.ts';
import type { Frame } from '../../recording/frame.ts';
import { frameAt } from '../../recording/recording.ts';
import { defineFigure } from '../define.ts';
import { choice, gameSwitch, slider } from '../params.ts';
import { groundstrafe, levelOf, outlineOf, STYLES } from './parts/chain-run.ts';
import { MSEC } from './parts/jumper.ts';
import { LevelChart } from './parts/level-chart.tsx';
import { airAcceleration, GROUND_KEYS, turnRate } from './parts/params.ts';

export default defineFigure({
  title: 'A groundstrafe levels off where friction catches up',
  caption:
    'Green is what each flight gained and red is what each landing lost. Drag along the chart to watch them meet.',
  params: {
    late: slider({
      label: 'Each tap late by',
      unit: 'frames',
      min: 0,
      max: 4,
      step: 1,
      whole: true,
      default: 0,
      tone: 'loss',
    }),
    turn: turnRate({ label: 'Fastest turn', default: 7, min: 1.5 }),
    style: choice({ label: 'Style', options: STYLES }),
    game: gameSwitch(cs16, halfLife),
    airaccelerate: airAcceleration(),
    ground: GROUND_KEYS,
  },
  height: { wide: 410, narrow: 400 },

  compute({ style, ...chain }) {
    const [recording, level] = [groundstrafe(chain, style), levelOf(chain, style)];
    const flights = flightsOf(recording);
    const [first, second, , fourth] = flights as [Flight, Flight, Flight, Flight];
    const groundFrames = second.takeOff.index - first.landing.index - 1;
    const afterFriction = level * (1 - (chain.game.defaults.friction * MSEC) / 1000) ** groundFrames;
    const success = (level + afterFriction) / 2 > chain.game.defaults.maxSpeed;
    return {
      recording,
      level,
      outline: outlineOf(recording),
      flights,
      focus: fourth.takeOff.index + 6,
      results: {
        level,
        afterFriction,
        eighth: flights[7]?.landing.speed ?? 0,
        airFrames: first.frames,
        groundFrames,
      },
      headline: {
        label: 'levels off at',
        value: `${fixed(level)} u/s`,
        tone: 'velocity',
        success,
        verdict: success
          ? 'Each flight gains less and each landing costs more, until they cancel.'
          : `With ${count(groundFrames, 'frame')} of friction a tap, this is on average slower than just running.`,
      },
    };
  },

  draw({ recording, level, outline, flights }, { box, now }, { game }) {
    const [stage, plot] = splitRows(box, 0.45 * box.height, 4);
    const current = frameAt(recording, now);
    const view = sideView(stage, {
      across: [-30, frameAt(recording, Infinity).x + 600],
      up: [-16, 106],
      follow: current.x,
    });
    const seen = ({ x }: Frame): boolean => x > view.across[0] + 10 && x < view.across[1] - 10;
    const number = { face: 'number', crowded: 'hide', bare: true, side: 'below', gap: 4 } as const;
    return (
      <>
        <SideScene view={view} recording={recording}>
          <Ghosts
            view={view}
            recording={recording}
            frames={flights
              .map(({ takeOff }) => frameAt(recording, takeOff.index + 6))
              .filter((frame) => frame.index < now && seen(frame))}
            current={current}
          />
          <Player view={view} recording={recording} frame={current} />
          <Trail frames={recording.frames.filter(seen)} at={({ x, feet }) => view.at(x, feet)} now={now} />
          <Velocity view={view} frame={current} seconds={0.1} />
        </SideScene>
        {flights.map(({ takeOff, landing }, tap) => {
          const press = frameAt(recording, takeOff.index - 1);
          const middle = frameAt(recording, (takeOff.index + landing.index) >> 1);
          const before = flights[tap - 1]?.landing ?? frameAt(recording, 0);
          return (
            <>
              {seen(press) && <Marker at={view.at(press.x, 0)} tone="loss" />}
              {seen(press) && (
                <Label text={signed(press.speed - before.speed)} at={view.at(press.x, 0)} tone="loss" {...number} />
              )}
              {seen(middle) && (
                <Label text={signed(landing.speed - press.speed)} at={view.at(middle.x, 0)} tone="gain" {...number} />
              )}
            </>
          );
        })}
        <LevelChart box={plot} game={game} level={level} outline={outline} current={current} />
      </>
    );
  },
});
