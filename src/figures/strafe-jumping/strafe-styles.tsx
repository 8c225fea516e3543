import { fixed } from '../../drawing/format.ts';
import { panels } from '../../drawing/panels.tsx';
import { withTimeline } from '../../drawing/side-scene.tsx';
import { type Strip, Timeline } from '../../drawing/timeline.tsx';
import { cpm, vq3 } from '../../movement/games/index.ts';
import { frameAt } from '../../recording/recording.ts';
import { defineFigure } from '../define.ts';
import { choice, gameSwitch } from '../params.ts';
import { comparisonTable } from '../table.ts';
import { FlickPose } from './parts/flick-pose.tsx';
import { flightSpeed } from './parts/runs.ts';
import { besideSingleBeat, HOPS, keysOf, STYLE_NAMES, STYLES, type StyleRun } from './parts/style-run.ts';

/** The keys held now are lit, as on the keypads. */
function keyStrip({ recording, style }: StyleRun, now: number): Strip {
  const held = keysOf(frameAt(recording, Math.max(1, now)).command);
  return {
    name: style === 'inverted' ? 'invert' : style.replace('-beat', ''),
    recording,
    cell: ({ index, command }) =>
      index > 0 && { text: keysOf(command), tone: keysOf(command) === held ? 'wish' : 'muted' },
  };
}

export default defineFigure({
  title: 'Other keys give the same push, with another flick of the mouse',
  caption: 'Single-beat and one other style, travelling up the page. The faint arrow is the wish with the other keys.',
  params: {
    speed: flightSpeed({ label: 'Starting speed', default: 500, max: 1200 }),
    style: choice({ label: 'Style', options: STYLE_NAMES }),
    game: gameSwitch(vq3, cpm),
  },
  height: { wide: 370, narrow: 470 },

  compute({ game, speed, style }) {
    const [usual, other] = besideSingleBeat(game, style === 'single-beat' ? 'half-beat' : style, speed);
    const { recording, mouse, width } = style === 'single-beat' ? usual : other;
    const end = frameAt(recording, Infinity);
    const otherRule =
      game.air.sideStrafe && STYLES[style].right === 'side' && end.speed < frameAt(usual.recording, Infinity).speed;
    return {
      recording,
      runs: [usual, other] as const,
      focus: usual.flicks[2] ?? 0,
      results: { speed: end.speed, mouse, width },
      headline: {
        label: `after ${HOPS} hops`,
        value: `${fixed(end.speed)} u/s`,
        tone: 'velocity',
        verdict: otherRule
          ? 'In CPM a side key alone follows another rule, which turns harder and gains less.'
          : `${STYLE_NAMES[style]} in ${game.name}: the mouse travels ${fixed(mouse)}°, and the path is ${fixed(width)} u wide.`,
      },
    };
  },

  draw({ recording, runs }, { box, now }) {
    const [upper, strips] = withTimeline(box, runs.length);
    const poses = panels(upper, [1, 1]);
    return (
      <>
        {runs.map((run, index) => (
          <FlickPose box={poses[index] ?? upper} run={run} now={now} chosen={run.recording === recording} />
        ))}
        <Timeline box={strips} recording={recording} now={now} strips={runs.map((run) => keyStrip(run, now))} />
      </>
    );
  },

  table: ({ runs }) =>
    comparisonTable(Object.fromEntries(runs.map(({ style, recording }) => [STYLE_NAMES[style], recording]))),
});
