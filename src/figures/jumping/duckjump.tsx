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
import { apexOf, type Frame } from '../../recording/frame.ts';
import { frameAt } from '../../recording/recording.ts';
import { settingsFor } from '../../techniques/course.ts';
import { anyGame } from '../any-game.ts';
import { frameLength, framesIn } from '../common-params.ts';
import { defineFigure } from '../define.ts';
import { toggle } from '../params.ts';
import { record, tallest } from './parts/attempt.ts';
import { duckjumpAt, RUN_UP } from './parts/ledge.ts';
import { headroom } from './parts/take-off.ts';
import { TimingRows } from './parts/timing-rows.tsx';
import { LEDGE, PRESS, reachAt, type Span, timingRow, timingTable } from './parts/timings.ts';

/** `spans` holds what every moment of the press reaches in this game. */
function whyShort(game: Game, spans: Span[], ledge: number, press: number, takeOff: Frame): string {
  const best = Math.max(...spans.map(([, , reach]) => reach));
  const lastWorking = spans.findLast(([, , reach]) => reach >= ledge)?.[1];
  if (lastWorking === undefined) return `Too high, whenever you duck: the best timing reaches ${best} u.`;
  if (takeOff.onGround && game.duck.msec > 0) return `No jump: ${game.name} refuses one from a finished duck.`;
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
  if (game.jump.ducks) return 'Made it: here every jump tucks your legs, with or without the key.';
  return 'Made it: the feet clear the edge.';
}

export default defineFigure({
  title: 'A well-timed duck gets you onto a higher ledge',
  caption:
    'Dots mark the feet. The strip gives the tallest ledge for every moment of the press: green is enough for this one.',
  params: {
    press: PRESS,
    ledge: LEDGE,
    game: anyGame(),
    module: toggle({
      label: 'Long jump module',
      default: false,
      inSettings: true,
      appliesTo: (game) => 'longJump' in settingsFor(game, { longJump: true }),
    }),
    msec: frameLength({ min: 4, limits: [1, 20] }),
  },
  restsOn: ['walls, steps and slopes'],
  height: { wide: 345, narrow: 280 },
  sweep: { uses: ['game', 'msec', 'module'], run: ({ game, msec, module }) => timingRow(game, msec, module) },

  compute({ game, press, ledge, module, msec }, row) {
    const attemptAt = duckjumpAt(game, msec, press, module);
    const { recording, made } = record(attemptAt(ledge));
    const takeOff = frameAt(recording, framesIn(RUN_UP, msec) + 1);
    const pressed = recording.frames[takeOff.index + framesIn(press, msec)];
    const { spans } = row;
    const reach = tallest(attemptAt, reachAt(spans, press));
    const flight = recording.frames.slice(takeOff.index);
    const over = made ? flight.find(({ x }) => x > -game.body.halfWidth + 4) : undefined;
    const apex = apexOf(flight);
    return {
      recording,
      rows: [row],
      takeOff,
      pressed,
      apex,
      // A refused jump stands the player up for its one frame, so the picture rests after that.
      focus: takeOff.onGround ? takeOff.index + framesIn(0.2, msec) : (over ?? apex).index,
      results: { made, reach, height: apex.feet - game.restGap, jumped: !takeOff.onGround },
      headline: {
        label: 'could reach',
        value: `${reach} u`,
        tone: made ? 'gain' : 'loss',
        success: made,
        verdict: made ? howMade(game, takeOff) : whyShort(game, spans, ledge, press, takeOff),
      },
    };
  },

  table: ({ rows }) => timingTable(rows),

  draw({ recording, rows, takeOff, pressed }, { box, now }, { game, press, ledge }) {
    const [stage, below] = splitRows(box, -78);
    const current = frameAt(recording, now);
    const view = sideView(stage, { across: [-275, 90], up: [-14, headroom(game)], follow: current.x - 25 });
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
        <TimingRows box={below} rows={rows} chosen={0} press={press} ledge={ledge} />
      </>
    );
  },
});
