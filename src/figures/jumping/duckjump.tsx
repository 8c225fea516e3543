import { Arrow, Dimension } from '../../drawing/arrow.tsx';
import { brief } from '../../drawing/format.ts';
import { type Point, splitRows } from '../../drawing/geometry.ts';
import { Handle } from '../../drawing/handle.tsx';
import { Label } from '../../drawing/label.tsx';
import { Player } from '../../drawing/player.tsx';
import { Marker } from '../../drawing/shapes.tsx';
import { Ghosts, SideScene } from '../../drawing/side-scene.tsx';
import { Trail } from '../../drawing/trail.tsx';
import { sideView } from '../../drawing/view.ts';
import type { Game } from '../../movement/game.ts';
import { GAMES } from '../../movement/games/index.ts';
import { apexOf, type Frame } from '../../recording/frame.ts';
import { frameAt } from '../../recording/recording.ts';
import { anyGame } from '../any-game.ts';
import { framesIn } from '../common-params.ts';
import { defineFigure } from '../define.ts';
import { byGame, slider, toggle } from '../params.ts';
import { record, tallest } from './parts/attempt.ts';
import { duckjumpAt, RUN_UP } from './parts/ledge.ts';
import { TimingRows } from './parts/timing-rows.tsx';
import { PRESSES, type Span, timingRows, timingTable } from './parts/timings.ts';

/** `spans` holds what every moment of the press reaches in this game. */
function whyShort(game: Game, spans: Span[], ledge: number, press: number, takeOff: Frame): string {
  const best = Math.max(...spans.map(([, , reach]) => reach));
  const lastWorking = spans.findLast(([, , reach]) => reach >= ledge)?.[1];
  if (lastWorking === undefined) return `Too high, whenever you duck: the best timing reaches ${best} u.`;
  if (takeOff.onGround) return `No jump: in ${game.name}, duck and jump cancel each other.`;
  if (takeOff.ducked) return 'Too early: already ducked at take-off, with nothing left to tuck.';
  if (press < lastWorking) return 'Too early: ducking has slowed the run too much.';
  return lastWorking <= 0
    ? 'Too late: this ledge needs the stronger kick that comes of ducking first.'
    : 'Too late: the player had fallen too far before tucking.';
}

function howMade(game: Game, takeOff: Frame): string {
  if (game.duck.airLift === 0) return 'Made it, but the duck played no part: it never lifts the feet here.';
  if (takeOff.ducked) return 'Made it, though from a crouch there was nothing left to tuck.';
  return 'Made it: the feet clear the edge.';
}

export default defineFigure({
  title: 'When to duck depends on the game',
  caption:
    'Dots mark the feet. Each row gives the tallest ledge for every moment of the press: green is enough for this one.',
  params: {
    press: slider({ label: 'Duck, from the jump', unit: 's', ...PRESSES, default: 0.12, tone: 'ducked' }),
    ledge: slider({
      label: 'Height of the ledge',
      unit: 'u',
      min: 40,
      max: 76,
      limits: [19, 110],
      step: 1,
      whole: true,
      default: byGame({ washoi: 50 }, 60),
    }),
    game: anyGame(),
    module: toggle({ label: 'Long jump module (Half-Life)', default: false, tucked: true }),
  },
  height: { wide: 400, narrow: 370 },
  sweep: { uses: ['module'], run: ({ module }) => timingRows(GAMES, module) },

  compute({ game, press, ledge, module }, rows) {
    const msec = game.frame.usualMsec;
    const attemptAt = duckjumpAt(game, msec, press, module);
    const { recording, made } = record(attemptAt(ledge));
    const takeOff = frameAt(recording, framesIn(RUN_UP, msec) + 1);
    const pressed = recording.frames[takeOff.index + framesIn(press, msec)];
    const spans = rows.find(({ name }) => name === game.name)?.spans ?? [];
    const reach = tallest(attemptAt, spans.findLast(([from]) => from <= press)?.[2]);
    const flight = recording.frames.slice(takeOff.index);
    const over = made ? flight.find(({ x }) => x > -game.body.halfWidth + 4) : undefined;
    const apex = apexOf(flight);
    return {
      recording,
      rows,
      takeOff,
      pressed,
      apex,
      // A refused jump stands the player up for its one frame, so the picture rests after that.
      focus: takeOff.onGround ? takeOff.index + framesIn(0.2, msec) : (over ?? apex).index,
      results: { made, reach, height: apex.feet - game.restGap, jumped: !takeOff.onGround },
      headline: {
        label: 'tallest ledge',
        value: `${reach} u`,
        tone: made ? 'gain' : 'loss',
        success: made,
        verdict: made ? howMade(game, takeOff) : whyShort(game, spans, ledge, press, takeOff),
      },
    };
  },

  table: ({ rows }) => timingTable(rows),

  draw({ recording, rows, takeOff, pressed }, { box, narrow, now }, { game, press, ledge }) {
    const [stage, below] = splitRows(box, -46 - 19 * rows.length);
    const current = frameAt(recording, now);
    const view = sideView(stage, { across: [-275, 90], up: [narrow ? -15 : -11, 124], follow: current.x - 25 });
    const feetAt = ({ x, feet }: Frame): Point => view.at(x, feet);
    const jumped = frameAt(recording, takeOff.index - 1);
    const untucked = frameAt(recording, (pressed?.index ?? 0) - 1).feet;
    const inSight = ({ x }: Frame): boolean => x > view.across[0] && x < view.across[1];
    return (
      <>
        <SideScene view={view} recording={recording}>
          <Ghosts
            view={view}
            recording={recording}
            frames={[jumped, pressed, frameAt(recording, Math.round(jumped.index * 0.4))]}
            current={current}
          />
          <Player view={view} recording={recording} frame={current} />
          <Trail frames={recording.frames} at={feetAt} now={now} />
          {pressed && pressed.feet > untucked + 6 && (
            <Arrow
              from={view.at(pressed.x, untucked)}
              to={view.at(pressed.x, pressed.feet - 2)}
              tone="ducked"
              width={1.5}
            />
          )}
          <Marker at={feetAt(jumped)} tone="wish" />
          {pressed && <Marker at={feetAt(pressed)} tone="ducked" />}
        </SideScene>
        {inSight(jumped) && <Label text="jump" at={feetAt(jumped)} side="below" gap={3} tone="wish" bare />}
        {pressed && inSight(pressed) && (
          <Label
            text="duck"
            at={feetAt(pressed)}
            side={press < 0 ? 'below-left' : 'below-right'}
            gap={3}
            tone="ducked"
            bare
          />
        )}
        {view.across[1] > 50 && (
          <Dimension from={view.at(40, 0)} to={view.at(40, ledge)} text={`${brief(ledge)} u`} side="left" />
        )}
        {view.across[1] > 50 && (
          <Handle
            at={view.at(40, ledge)}
            label="Ledge"
            up="ledge"
            valuesAt={(point) => ({ ledge: view.worldAt(point)[1] })}
          />
        )}
        <TimingRows box={below} rows={rows} game={game} press={press} ledge={ledge} />
      </>
    );
  },
});
