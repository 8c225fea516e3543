import { brief, fixed } from '../../drawing/format.ts';
import { boxBetween, type Point, type Range, splitRows } from '../../drawing/geometry.ts';
import { Handle } from '../../drawing/handle.tsx';
import { Label } from '../../drawing/label.tsx';
import { Player, Velocity } from '../../drawing/player.tsx';
import { Line, Marker, Rect } from '../../drawing/shapes.tsx';
import { Ghosts, SideScene } from '../../drawing/side-scene.tsx';
import { sideView } from '../../drawing/view.ts';
import type { Game } from '../../movement/game.ts';
import { cs16, csgo, halfLife, hl2, tf2 } from '../../movement/games/index.ts';
import { Recorder } from '../../recording/recorder.ts';
import { frameAt } from '../../recording/recording.ts';
import { frameLength, framesIn, UNSPLIT_FRAMES } from '../common-params.ts';
import { defineFigure } from '../define.ts';
import { byGame, gameSwitch, slider, toggle } from '../params.ts';
import { runSpeedOn, SERVER_SETUP, serverSettings } from '../server-setup.ts';
import { capHopper, capPunishes } from './parts/cap-run.ts';
import { canLiftCap, capSettings, openFloor } from './parts/games.ts';
import { HopTrail } from './parts/hop-trail.tsx';
import { fastestTakeOff } from './parts/jumps.ts';
import { landingsOf } from './parts/landings.ts';
import { SpeedChart, speedChartIn } from './parts/speed-chart.tsx';

const SECONDS = 7;
const overTheCap = byGame({ cs16: 305, csgo: 320, hl2: 315, tf2: 320 }, 560);
const chartedSpeeds = byGame<Range>(
  { cs16: [215, 410], csgo: [215, 380], tf2: [215, 380], hl2: [170, 350] },
  [240, 660],
);

/** A speed chosen for the stock game, scaled to the reader's class or server. */
function inProportion(speed: number, game: Game, server?: string): number {
  return (speed * runSpeedOn(game, server)) / game.ground.runSpeed;
}

export default defineFigure({
  title: 'Jump too fast, and the game cuts your speed',
  caption: 'The player strafes up to the speed that you choose, and tries to land at it.',
  params: {
    target: slider({
      label: 'Speed to land at',
      unit: 'u/s',
      min: 250,
      max: 600,
      limits: [100, 2000],
      step: 1,
      default: (game, server) => Math.round(inProportion(overTheCap(game), game, server)),
      tone: 'wish',
    }),
    brake: toggle({ label: 'Overshoot, then brake', default: false }),
    game: gameSwitch(halfLife, cs16, csgo, hl2, tf2),
    cap: toggle({ label: 'Speed cap', default: true, follows: 'bhopCap', appliesTo: canLiftCap, inSettings: true }),
    late: slider({
      label: 'Each jump late by',
      unit: 'frames',
      min: 0,
      max: 4,
      step: 1,
      whole: true,
      default: 0,
      tone: 'loss',
      inSettings: true,
    }),
    msec: frameLength({ min: 4, limits: UNSPLIT_FRAMES }),
    server: SERVER_SETUP,
  },
  notCs2: true,
  height: { wide: 400, narrow: 380 },

  compute({ game, target, brake, cap, late, msec, server }) {
    const capped = cap || !canLiftCap(game);
    const [start, settings] = [runSpeedOn(game, server), serverSettings(game, server)];
    const limit = fastestTakeOff(game, msec, { ...settings, ...capSettings(game, true) });
    // In most games the cap follows the top speed, which a class or a server may change.
    const { above = Infinity, leaves = Infinity } = game.jump.cap ?? {};
    const threshold = Math.round(limit);
    const penalty = (leaves * threshold) / above;
    const recorder = new Recorder(game, openFloor(game, start, { ...settings, ...capSettings(game, cap) }));
    const pilot = capHopper(game, msec, target, brake, late);
    recorder.play(framesIn(SECONDS, msec), () => pilot(recorder.simulation));
    const { recording } = recorder;

    const landings = landingsOf(recording);
    const hops = landings.flatMap(({ touch, jump }) => {
      if (!jump) return [];
      // Friction may have taken some of the landing's speed by the time that the cap looks at it.
      const checked = frameAt(recording, jump.index - 1).speed;
      return [{ touch, jump, checked, cut: capped && checked > limit }];
    });
    const cuts = hops.filter(({ cut }) => cut);
    const shown = cuts[0] ?? hops.at(-2);
    // From the first cut to the last is a whole number of cycles. Otherwise the last hop stands for those to come.
    const [from, to] = cuts.length > 1 ? [cuts[0], cuts.at(-1)] : hops.slice(-2);
    const cycle = recording.frames.slice(from?.jump.index, to?.jump.index);
    const average = cycle.reduce((sum, { speed }) => sum + speed, 0) / cycle.length;

    let verdict = `Landing at ${brief(shown?.touch.speed ?? 0)} u/s is under the cap, so every jump keeps it.`;
    if (brake) verdict = 'The cap looks only at the jump, so any speed is allowed in between.';
    if (late > 0)
      verdict = `Friction takes ${fixed(shown?.touch.speed ?? 0)} u/s down to ${fixed(shown?.checked ?? 0)} before the jump, which is under the cap.`;
    if (!capped) verdict = 'With the cap switched off, a jump keeps any speed.';
    const gaining = cuts.length === 0 && (to?.touch.speed ?? 0) > (from?.touch.speed ?? 0) + 1;
    if (gaining)
      verdict = `After ${SECONDS} s the player is still gaining, and last landed at ${fixed(to?.touch.speed ?? 0)} u/s.`;
    if (cuts[0])
      verdict = `Over the cap: a jump at ${brief(cuts[0].checked, cuts[0].checked - threshold < 1 ? 2 : 0)} u/s is cut to ${fixed(penalty)}${capPunishes(game) ? ', and you start again' : ''}.`;
    return {
      recording,
      landings,
      hops,
      capped,
      focus: (shown?.jump.index ?? 0) + framesIn(0.24, msec),
      results: {
        threshold,
        penalty,
        factor: threshold / start,
        limit,
        beforeJump: shown?.checked ?? 0,
        cuts: cuts.length,
        average,
        peak: Math.max(...cycle.map(({ speed }) => speed)),
        afterJump: shown?.jump.speed ?? 0,
      },
      headline: {
        label: gaining || cuts.length === 1 ? 'last hop’s average' : 'steady average',
        value: `${fixed(average)} u/s`,
        tone: 'velocity',
        verdict,
        ...(!gaining && { success: cuts.length === 0 }),
      },
    };
  },

  draw(
    { recording, landings, hops, capped, results: { threshold, penalty, limit } },
    { box, now },
    { game, target, msec, server },
  ) {
    const [stage, graph] = splitRows(box, -215);
    const current = frameAt(recording, now);
    const view = sideView(stage, { across: [-60, 9000], up: [-18, 136], follow: current.x - 0.08 * stage.width });
    const [low, high] = chartedSpeeds(game).map((speed) => inProportion(speed, game, server)) as [number, number];
    const fastest = Math.max(high, target, ...recording.frames.map(({ speed }) => speed));
    const slowest = Math.min(low, target - 10, ...hops.map(({ jump }) => jump.speed));
    const chart = speedChartIn(graph, SECONDS, [slowest, fastest]);
    const level = (speed: number): [Point, Point] => [chart.at(0, speed), chart.at(SECONDS, speed)];
    const inSight = hops.filter(({ touch: { x } }) => x > view.across[0] + 20 && x < view.across[1] - 20);
    // The cap bites a hair under its round number, so close to it the decimals decide.
    const digits = Math.abs(target - threshold) < 1 ? 2 : 0;
    const line = brief(digits ? limit : threshold, digits);
    return (
      <>
        <SideScene view={view} recording={recording}>
          <Ghosts
            view={view}
            recording={recording}
            frames={[inSight.find(({ cut }) => cut)?.touch]}
            current={current}
          />
          <Player view={view} recording={recording} frame={current} />
          <HopTrail view={view} recording={recording} now={now} />
          <Velocity view={view} frame={current} seconds={0.1} />
          {inSight.map(({ touch, cut }) => (
            <Marker at={view.at(touch.x, 0)} tone={cut ? 'loss' : 'gain'} size={8} />
          ))}
          {inSight.map(({ touch, checked, cut }) => (
            <Label
              text={`${brief(checked, digits)} ${cut ? `cut to ${fixed(penalty)}` : 'kept'}`}
              at={view.at(touch.x, 0)}
              side="below"
              tone={cut ? 'loss' : 'gain'}
              bare
            />
          ))}
        </SideScene>
        {capped && (
          <>
            <Rect box={boxBetween(level(threshold)[0], level(chart.up[1])[1])} tone="loss" opacity={0.08} />
            <Line points={level(threshold)} tone="loss" />

            <Label
              text={capPunishes(game) ? `jump above ${line}…` : `jumps are cut to ${line}`}
              at={level(threshold)[capPunishes(game) ? 0 : 1]}
              side={capPunishes(game) ? 'above-right' : 'below-left'}
              gap={6}
              tone="loss"
            />
          </>
        )}
        {capped && capPunishes(game) && (
          <>
            <Line points={level(penalty)} tone="loss" dashed opacity={0.6} />
            <Label
              text={`…and restart at ${fixed(penalty)}`}
              at={level(penalty)[1]}
              side="below-left"
              gap={2}
              tone="loss"
            />
          </>
        )}
        <SpeedChart chart={chart} recording={recording} landings={landings} now={now} msec={msec}>
          <Line points={[chart.at(0.9 * SECONDS, target), level(target)[1]]} tone="wish" width={1.25} dashed />
        </SpeedChart>
        <Handle
          at={level(target)[1]}
          label="Speed to land at"
          tone="wish"
          up="target"
          valuesAt={(point) => ({ target: chart.worldAt(point)[1] })}
        />
      </>
    );
  },
});
