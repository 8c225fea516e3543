import { extent, pairs, sum } from 'd3-array';
import { fixed } from '../../drawing/format.ts';
import { inset, splitColumns, splitRows } from '../../drawing/geometry.ts';
import { withTimeline } from '../../drawing/side-scene.tsx';
import { type Strip, Timeline } from '../../drawing/timeline.tsx';
import { cpm, vq3 } from '../../movement/games/quake3/index.ts';
import { STRAFE_STYLES } from '../../techniques/strafe-styles.ts';
import { frameAt } from '../../techniques/take.ts';
import { defineFigure } from '../define.ts';
import { choice, gameSwitch } from '../params.ts';
import { CloseUp } from './parts/arrows.tsx';
import { speedSlider, styledRun, unwound } from './parts/runs.ts';
import { Mouse, Path } from './parts/style-panels.tsx';

const HOPS = 4;
const STYLES = { ...STRAFE_STYLES, twice: { ...STRAFE_STYLES['single-beat'], hops: 0.5 } };
const KEYS: Strip = {
  name: 'keys',
  cell: ({ index, command: { forward, side = 0 } }) =>
    index > 0 && { text: `${forward ? 'W+' : ''}${side < 0 ? 'A' : 'D'}`, tone: side < 0 ? 'wish' : 'ducked' },
};

export default defineFigure({
  title: 'Different hands, the same push',
  caption: 'Four hops at the best angle: close up, the whole path from above, and where the view points over time.',
  params: {
    speed: speedSlider({ label: 'Starting speed', default: 500, max: 1200 }),
    style: choice({
      label: 'Style',
      options: {
        'single-beat': 'Single-beat',
        'half-beat': 'Half-beat',
        inverted: 'Inverted',
        'double-beat': 'Double-beat',
        twice: 'Twice a hop',
      },
    }),
    game: gameSwitch(vq3, cpm),
  },
  height: { wide: 300, narrow: 400 },

  compute({ game, speed, style }) {
    const take = styledRun(game, STYLES[style], speed, HOPS);
    const { frames } = take;
    const end = frameAt(take, Infinity);
    const yaws = unwound(frames.map(({ index }) => frameAt(take, Math.max(1, index)).command.yaw ?? 0));
    const mouse = sum(pairs(yaws), ([from, to]) => Math.abs(to - from));
    // Measured across the line from start to finish, which rounding may tilt off the axis.
    const [low = 0, high = 0] = extent(frames, ({ x, y }) => (y * end.x - x * end.y) / Math.hypot(end.x, end.y));
    const width = high - low;
    const otherRule = game.proMode && STYLES[style].right === 'side';
    return {
      take,
      yaws,
      focus: Math.round(end.index * 0.375),
      results: { speed: end.speed, mouse, width },
      headline: {
        label: 'after 4 hops',
        value: `${fixed(end.speed)} u/s`,
        tone: 'velocity',
        verdict: otherRule
          ? 'In CPM a side key alone follows another rule, which turns harder and gains less.'
          : `In ${game.name} the mouse travels ${fixed(mouse)}° in all, and the path is ${fixed(width)} u wide.`,
      },
    };
  },

  draw({ take, yaws }, { box, narrow, now }) {
    const [closeUp, whole] = narrow ? splitRows(box, 150, 6) : splitColumns(box, 270, 6);
    const [panels, strips] = withTimeline(whole, 1);
    const [path, mouse] = splitRows(panels, narrow ? 72 : 96, 4);
    return (
      <>
        <CloseUp box={closeUp} take={take} now={now} />
        <Path box={path} take={take} now={now} />
        <Mouse box={inset(mouse, { bottom: -6 })} yaws={yaws} take={take} now={now} />
        <Timeline box={strips} take={take} now={now} strips={[KEYS]} />
      </>
    );
  },
});
