import { fixed } from '../../drawing/format.ts';
import { Headings, panels } from '../../drawing/panels.tsx';
import { cpm, vq3 } from '../../movement/games/index.ts';
import { frameAt } from '../../recording/recording.ts';
import { defineFigure } from '../define.ts';
import { choice, gameSwitch } from '../params.ts';
import { comparisonTable } from '../table.ts';
import { FlickPose } from './parts/flick-pose.tsx';
import { flightSpeed } from './parts/runs.ts';
import { besideSingleBeat, HOPS, STYLE_NAMES, STYLES } from './parts/style-run.ts';

export default defineFigure({
  title: 'The keys that you swap decide how far the mouse must flick',
  caption: 'Two players from above, travelling up the page, as they change from strafing one way to the other.',
  params: {
    speed: flightSpeed({ label: 'Starting speed', default: 500, max: 1200 }),
    style: choice({ label: 'Style', options: STYLE_NAMES }),
    game: gameSwitch(vq3, cpm),
  },
  height: { wide: 360, narrow: 270 },

  compute({ game, speed, style }) {
    const [usual, other] = besideSingleBeat(game, style === 'single-beat' ? 'half-beat' : style, speed);
    const { recording, mouse, width } = style === 'single-beat' ? usual : other;
    const end = frameAt(recording, Infinity);
    const [usualSpeed, otherSpeed] = [usual, other].map((run) => fixed(frameAt(run.recording, Infinity).speed));
    const speeds = usualSpeed === otherSpeed ? 'gains the same' : `ends at ${otherSpeed} u/s against ${usualSpeed}`;
    const otherRule =
      game.air.sideStrafe && STYLES[other.style].right === 'side' && Number(otherSpeed) < Number(usualSpeed);
    return {
      recording,
      runs: [usual, other] as const,
      focus: usual.flicks[2] ?? 0,
      results: { speed: end.speed, mouse, width },
      headline: {
        label: `${STYLE_NAMES[style].toLowerCase()}, ${HOPS} hops`,
        value: `${fixed(end.speed)} u/s`,
        tone: 'velocity',
        verdict: otherRule
          ? `${STYLE_NAMES[other.style]} ${speeds}: in CPM a side key alone gains less.`
          : `${STYLE_NAMES[other.style]} ${speeds} in ${game.name}, with ${other.mouse < usual.mouse ? 'less' : 'more'} work for the mouse.`,
      },
    };
  },

  draw({ recording, runs }, { box, now }) {
    const poses = panels(
      box,
      runs.map(({ style }) => ({ least: 150, heading: STYLE_NAMES[style] })),
    );
    return (
      <>
        {runs.map((run, index) => (
          <FlickPose box={poses[index] ?? box} run={run} now={now} chosen={run.recording === recording} />
        ))}
        <Headings of={poses} />
      </>
    );
  },

  table: ({ runs }) =>
    comparisonTable(Object.fromEntries(runs.map(({ style, recording }) => [STYLE_NAMES[style], recording]))),
});
