import { Axes, chartIn } from '../../drawing/chart.tsx';
import { brief, count, fixed } from '../../drawing/format.ts';
import { boxBetween, inset, type Point, splitRows } from '../../drawing/geometry.ts';
import { Handle } from '../../drawing/handle.tsx';
import { Label } from '../../drawing/label.tsx';
import { Player, Velocity } from '../../drawing/player.tsx';
import { Line, Marker, Rect } from '../../drawing/shapes.tsx';
import { Ghosts, SideScene, withTimeline } from '../../drawing/side-scene.tsx';
import { KEYS_STRIP, type Strip, Timeline, timeAxis } from '../../drawing/timeline.tsx';
import { Trail } from '../../drawing/trail.tsx';
import { sideView } from '../../drawing/view.ts';
import { DUCK_MSEC, RISE_MSEC } from '../../movement/games/washoi/facts.ts';
import { washoi } from '../../movement/games/washoi/index.ts';
import { type Frame, frameAt } from '../../techniques/take.ts';
import { washoiRules } from '../common-params.ts';
import { defineFigure } from '../define.ts';
import { choice, slider } from '../params.ts';
import { otherThan, RULE_NAMES } from './parts/rules.ts';
import { EXITS, isSliding, LAST_TICK, leftAfterGlance, slideRun } from './parts/slide-run.ts';

const { slideMinSpeed, slideSpeedMultiplier, slideJumpBoost, slideFriction, slideCooldown } = washoi.defaults;
const [SLOWEST, FASTEST, GRIP] = [100, 800, 690];

export default defineFigure({
  title: 'Duck at full speed and you slide faster than you ran',
  caption: 'A slide, its cooldown and a second try. The dashed line follows the other set of rules.',
  games: [washoi],
  params: {
    speed: slider({
      label: 'Speed as you duck',
      unit: 'u/s',
      min: 340,
      max: 460,
      step: 1,
      default: 400,
      tone: 'velocity',
    }),
    exit: choice({ label: 'The slide', options: EXITS }),
    rules: washoiRules(),
    again: slider({
      label: 'Duck again after',
      unit: 'frames',
      min: 130,
      max: 350,
      step: 1,
      whole: true,
      default: 310,
      tucked: true,
    }),
  },
  height: { wide: 420, narrow: 440 },

  compute({ rules, ...slide }) {
    const run = slideRun(slide, rules);
    const { take, entry, retry, end, rested } = run;
    const slidesAgain = isSliding(take, retry);
    const ticks = end ? end.index - entry.index : 0;
    const excuse = retry.index <= rested ? 'is in the cooldown' : 'is too slow';
    return {
      ...run,
      other: slideRun(slide, otherThan(rules)).take,
      focus: entry.index + (slide.exit === 'jump' || slide.exit === 'edge' ? 50 : 40),
      results: {
        slides: !!end,
        slidesAgain,
        entry: entry.speed,
        ticks,
        beforeExit: frameAt(take, (end?.index ?? 0) - 1).speed,
        exit: end?.speed ?? 0,
        glance: leftAfterGlance(rules),
        minSpeed: slideMinSpeed,
        multiplier: slideSpeedMultiplier,
        jumpBoost: slideJumpBoost,
        friction: slideFriction,
        cooldown: slideCooldown / 1000,
        sink: DUCK_MSEC,
        rise: RISE_MSEC,
      },
      headline: {
        label: end ? 'leaves the slide at' : 'after friction',
        value: `${end ? fixed(end.speed) : brief(entry.speed, 1)} u/s`,
        success: !!end && slidesAgain,
        verdict: end
          ? `A slide of ${count(ticks, 'frame')} from ${fixed(entry.speed)} u/s. The second try ${slidesAgain ? 'works too' : excuse}.`
          : `Too slow: a frame of friction leaves less than ${slideMinSpeed} u/s, so you only crouch.`,
      },
    };
  },

  draw({ take, other, entry, retry, end, rested }, { box, narrow, now }, { rules, exit }) {
    const [stage, strips] = withTimeline(box, 2);
    const [scene, graph] = splitRows(stage, narrow ? 160 : 170);
    const current = frameAt(take, now);
    const view = sideView(scene, {
      across: [-80, 4000],
      up: [-10, exit === 'jump' || exit === 'edge' ? 144 : 92],
      follow: current.x + 30,
    });
    const xOf = timeAxis(strips, LAST_TICK);
    const chart = chartIn(
      { ...inset(graph, { top: 26, bottom: 2 }), x: xOf(0), width: xOf(LAST_TICK) - xOf(0) },
      [0, LAST_TICK],
      [SLOWEST, FASTEST],
    );
    const plot = ({ index, speed }: Frame): Point => chart.at(index, speed);
    const slide: Strip = {
      name: 'slide',
      cell: (frame) =>
        isSliding(take, frame)
          ? { text: 'sliding', tone: 'ducked' }
          : !!end && frame.index >= end.index && frame.index <= rested && { text: 'cooldown', tone: 'standing' },
    };
    const stateOf = (frame: Frame): string => {
      if (isSliding(take, frame)) return 'sliding';
      if (!frame.onGround) return 'in the air';
      return frame.ducked ? 'crouching' : 'running';
    };
    const inSight = ({ x }: Frame): boolean => x > view.across[0] && x < view.across[1];
    const widest = other.frames.reduce((best, frame) =>
      Math.abs(frame.speed - frameAt(take, frame.index).speed) > Math.abs(best.speed - frameAt(take, best.index).speed)
        ? frame
        : best,
    );
    return (
      <>
        <SideScene view={view} take={take}>
          <Ghosts
            view={view}
            take={take}
            frames={[frameAt(take, entry.index - 1), end, retry].filter((frame) => frame && inSight(frame))}
            current={current}
            labelOf={({ speed }) => `${fixed(speed)} u/s`}
          />
          <Trail frames={take.frames.filter(inSight)} at={({ x, z }) => view.at(x, z)} now={now} />
          <Player view={view} take={take} frame={current} label={stateOf(current)} />
          <Velocity view={view} frame={current} />
        </SideScene>
        <Axes chart={chart} up={{ name: 'speed, u/s', ticks: [200, 400, 600, 800] }} />
        <Rect box={boxBetween(chart.at(0, SLOWEST), chart.at(LAST_TICK, slideMinSpeed))} tone="loss" opacity={0.07} />
        <Label
          text="too slow to start a slide"
          at={chart.at(LAST_TICK * 0.42, SLOWEST + 50)}
          face="plain"
          tone="loss"
          bare
        />
        <Line points={other.frames.map(plot)} width={1.25} dashed />
        <Line points={take.frames.map(plot)} tone="velocity" width={2.25} />
        <Label
          text={RULE_NAMES[otherThan(rules)]}
          at={plot(widest)}
          side={widest.speed > frameAt(take, widest.index).speed ? 'above-right' : 'below-right'}
          face="plain"
        />
        <Marker at={plot(current)} tone="velocity" />
        <Handle
          at={chart.at(retry.index, GRIP)}
          label="Second press of duck"
          tone="ducked"
          across="again"
          valuesAt={(point) => ({ again: chart.worldAt(point)[0] - entry.index })}
        />
        <Line points={[chart.at(retry.index, GRIP), chart.at(retry.index, SLOWEST)]} tone="ducked" opacity={0.6} />
        <Label text="duck again" at={chart.at(retry.index, GRIP)} gap={14} tone="ducked" />
        <Timeline box={strips} take={take} now={now} strips={[KEYS_STRIP, slide]} />
      </>
    );
  },
});
