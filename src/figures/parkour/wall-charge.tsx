import { greatest } from 'd3-array';
import { Dimension } from '../../drawing/arrow.tsx';
import { count, fixed } from '../../drawing/format.ts';
import { Headings, panels } from '../../drawing/panels.tsx';
import { Player } from '../../drawing/player.tsx';
import { SideScene, withTimeline } from '../../drawing/side-scene.tsx';
import { keyStrip, Timeline } from '../../drawing/timeline.tsx';
import { Trail } from '../../drawing/trail.tsx';
import { sideView } from '../../drawing/view.ts';
import { washoi } from '../../movement/games/index.ts';
import type { Rules } from '../../movement/games/washoi/facts.ts';
import type { Frame } from '../../recording/frame.ts';
import { frameAt, type Recording } from '../../recording/recording.ts';
import { washoiRules } from '../common-params.ts';
import { defineFigure } from '../define.ts';
import { slider } from '../params.ts';
import { comparisonTable } from '../table.ts';
import { wallRun } from './parts/wall-run.ts';

/** The approach is head on, and slow enough that the whole flight stays near the wall. */
const APPROACH = { approach: 90, speed: 110, look: 90, gap: 4, press: 30 };

interface Charged {
  recording: Recording;
  launch: Frame;
  apex: Frame;
  rise: number;
}

function chargeFor(hold: number, rules: Rules): Charged {
  const { recording, arrival, launch = arrival } = wallRun({ ...APPROACH, hold }, rules);
  const apex = greatest(recording.frames, ({ z }) => z) ?? launch;
  return { recording, launch, apex, rise: apex.z - launch.z };
}

export default defineFigure({
  title: 'Holding jump on the wall can launch you higher than a tap',
  caption: 'The same wall jump twice. Each player is stopped at the top of the flight.',
  games: [washoi],
  params: {
    hold: slider({
      label: 'Jump held for',
      unit: 'frames',
      min: 1,
      max: 40,
      step: 1,
      whole: true,
      default: 30,
      tone: 'in-duck',
    }),
    rules: washoiRules(),
  },
  height: { wide: 390, narrow: 350 },

  compute({ hold, rules }) {
    const [tap, held] = [chargeFor(1, rules), chargeFor(hold, rules)];
    const extra = held.rise - tap.rise;
    const noGain =
      rules === 'manual'
        ? 'Let go before the charge was full: no better than a tap.'
        : 'In the game’s published code, a tap gets the whole boost too.';
    return {
      recording: held.recording,
      tap,
      held,
      focus: held.apex.index,
      results: { tap: tap.rise, rise: held.rise, extra },
      headline: {
        label: 'rise from the wall',
        value: `${fixed(held.rise)} u`,
        verdict: extra > 1 ? `Fully charged. A tap rises only ${fixed(tap.rise)} u.` : noGain,
      },
    };
  },

  draw({ tap, held }, { box, now }, { hold }) {
    const [stage, strips] = withTimeline(box, 1);
    const [left, right] = panels(stage, [
      { least: 150, heading: 'A tap' },
      { least: 150, heading: `Held for ${count(hold, 'frame')}` },
    ]);
    const scenes = [tap, held].map(({ recording, launch, apex, rise }) => {
      const panel = recording === tap.recording ? left : right;
      const width = (panel.width * 210) / panel.height;
      const wall = Math.max(14, width / 2 - 60);
      const view = sideView(panel, { across: [wall - width, wall], up: [-10, 200] });
      const frame = frameAt(recording, Math.min(now, apex.index));
      const ruler = apex.x - 8;
      return (
        <>
          <SideScene view={view} recording={recording}>
            <Trail
              frames={recording.frames.slice(0, apex.index + 1)}
              at={({ x, feet }) => view.at(x, feet)}
              now={now}
            />
            {now > launch.index && <Player view={view} recording={recording} frame={launch} tone="in-duck" ghost />}
            <Player view={view} recording={recording} frame={frame} />
          </SideScene>
          <Dimension
            from={view.at(ruler, launch.feet)}
            to={view.at(ruler, apex.feet)}
            text={`+${fixed(rise)} u`}
            side="left"
            tone="gain"
          />
        </>
      );
    });
    return (
      <>
        <Headings of={[left, right]} />
        {scenes}
        <Timeline box={strips} recording={held.recording} now={now} strips={[keyStrip('jump')]} />
      </>
    );
  },

  table: ({ tap, held }) => comparisonTable({ tap: tap.recording, held: held.recording }),
});
