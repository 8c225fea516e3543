import { brief, count, fixed } from '../../drawing/format.ts';
import { withTimeline } from '../../drawing/side-scene.tsx';
import { KEYS_STRIP, Timeline } from '../../drawing/timeline.tsx';
import { washoi } from '../../movement/games/index.ts';
import { DUCK_MSEC, RISE_MSEC } from '../../movement/games/washoi/facts.ts';
import { frameAt } from '../../recording/recording.ts';
import { speedSlider, washoiRules } from '../common-params.ts';
import { defineFigure } from '../define.ts';
import { choice, slider } from '../params.ts';
import { SlideRace, slideStrip } from './parts/slide-race.tsx';
import { EXITS, isSliding, leftAfterGlance, runOn, slideRun } from './parts/slide-run.ts';

const { slideMinSpeed, slideSpeedMultiplier, slideJumpBoost, slideFriction, slideCooldown } = washoi.defaults;
/** Frames after the press that show a jump out of the slide in flight, and a failed slide failing. */
const [MID_JUMP, CROUCHED] = [64, 40];
/** A second try up to this many frames after the cooldown is a close call, so the figure rests on it. */
const CLOSE_CALL = 12;

export default defineFigure({
  title: 'Duck at full speed and you slide faster than you ran',
  caption: 'Two players land side by side, and one ducks. The faint copies are the same moments in both lanes.',
  games: [washoi],
  params: {
    speed: speedSlider({
      label: 'Speed as you duck',
      min: 340,
      max: 460,
      limits: [200, 1500],
      step: 1,
      default: 400,
      inSettings: true,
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
      inSettings: true,
    }),
  },
  height: { wide: 370, narrow: 380 },

  compute({ rules, ...slide }) {
    const run = slideRun(slide, rules);
    const { recording, entry, retry, end, rested } = run;
    const slidesAgain = isSliding(recording, retry);
    const ticks = end ? end.index - entry.index : 0;
    const excuse = retry.index <= rested ? 'is in the cooldown' : 'is too slow';
    const runner = runOn(slide.speed, rules);
    const jumps = slide.exit === 'jump' || slide.exit === 'edge';
    const lastSliding = frameAt(recording, (end?.index ?? 0) - 1);
    const firstTry = entry.index + (jumps ? MID_JUMP : Math.max(ticks - 1, CROUCHED));
    return {
      recording,
      run,
      jumps,
      runner,
      focus: end && (!slidesAgain || retry.index <= rested + CLOSE_CALL) ? retry.index + CROUCHED : firstTry,
      results: {
        slides: !!end,
        slidesAgain,
        entry: entry.speed,
        ticks,
        lead: frameAt(recording, firstTry).x - frameAt(runner, firstTry).x,
        beforeExit: lastSliding.speed,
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
        value: `${end ? fixed((jumps ? end : lastSliding).speed) : brief(entry.speed, 1)} u/s`,
        success: !!end && slidesAgain,
        verdict: end
          ? `A slide of ${count(ticks, 'frame')} from ${fixed(entry.speed)} u/s.${slidesAgain ? '' : ` A second try ${excuse}.`}`
          : `Too slow: a frame of friction leaves less than ${slideMinSpeed} u/s, so you only crouch.`,
      },
    };
  },

  draw({ recording, run, runner, jumps }, { box, now }) {
    const [race, strips] = withTimeline(box, 2);
    return (
      <>
        <SlideRace box={race} run={run} runner={runner} now={now} jumps={jumps} />
        <Timeline box={strips} recording={recording} now={now} strips={[KEYS_STRIP, slideStrip(run)]} />
      </>
    );
  },
});
