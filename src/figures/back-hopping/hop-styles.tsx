import { range } from 'd3-array';
import type { VNode } from 'preact';
import { BodyAbove, KeyPad } from '../../drawing/above.tsx';
import { fixed } from '../../drawing/format.ts';
import { type Box, inset, type Point, pointIn, shifted } from '../../drawing/geometry.ts';
import { Label } from '../../drawing/label.tsx';
import { Dots, Rect } from '../../drawing/shapes.tsx';
import { Trail } from '../../drawing/trail.tsx';
import { hl2 } from '../../movement/games/index.ts';
import { type Frame, stanceOf } from '../../recording/frame.ts';
import { frameAt } from '../../recording/recording.ts';
import { SIDE_HOP_YAW } from '../../techniques/back-hop.ts';
import { defineFigure } from '../define.ts';
import { slider } from '../params.ts';
import { comparisonTable } from '../table.ts';
import { type Hops, hop, stanceChoice } from './parts/hops.ts';

const STYLES = {
  abh: 'Back hop (ABH): look back, no keys',
  afh: 'Forward hop (AFH): look ahead, tap S',
  ash: 'Side hop (ASH): look left, hold S and D',
} as const;
const JUMPS = 5;
/** The length of the lanes, in units: a ducked back hopper's fifth jump comes just short of it. */
const COURSE = 1750;

interface Racer extends Hops {
  style: keyof typeof STYLES;
  speed: number;
}

function racer(style: keyof typeof STYLES, ducked: boolean, tap: number): Racer {
  const { recording, takeOffs } = hop({ style, ducked, tap, jumps: JUMPS }, 400);
  const { frame, after } = takeOffs.at(-1) as Hops['takeOffs'][number];
  return { style, recording: recording.upTo(frame.index), takeOffs, speed: after.speed };
}

function Lane({ box, racer: { style, recording, takeOffs }, now }: { box: Box; racer: Racer; now: number }): VNode {
  const track = inset(box, { left: 92, right: 44 });
  const at = ({ x }: Frame): Point => pointIn(track, x / COURSE, 0.58);
  const lifted = (frame: Frame): Point => shifted(at(frame), 0, -0.55 * frame.feet);
  const frame = frameAt(recording, now);
  const passed = takeOffs.filter((takeOff) => takeOff.frame.index <= now);
  return (
    <>
      <Rect box={box} opacity={0.6} radius={6} />
      <Label
        text={STYLES[style]}
        at={shifted(pointIn(box, 0, 0), 4, 0)}
        side="below-right"
        gap={7}
        tone="ink"
        crowded="fixed"
        bare
      />
      <KeyPad at={shifted(pointIn(box, 0, 0.58), 44, 0)} command={frame.command} />
      <Trail frames={recording.frames} at={lifted} now={now} tone="muted" />
      <Dots points={passed.map((takeOff) => at(takeOff.frame))} tone="velocity" size={8} />
      <BodyAbove at={at(frame)} size={32} yaw={frame.command.yaw ?? 0} tone={stanceOf(frame)} />
      {passed.toReversed().map(({ frame: jump, after }, age) => (
        <Label
          text={fixed(after.speed)}
          at={at(jump)}
          side="below"
          gap={19}
          tone="velocity"
          face="number"
          crowded={age === 0 ? 'fixed' : 'hide'}
          bare
        />
      ))}
    </>
  );
}

export default defineFigure({
  title: 'You can gain speed looking back, ahead or to the side',
  caption:
    'Five hops, each marked with its speed in u/s. All begin with one back hop. Players are enlarged and seen from above, to show where they look.',
  params: {
    tap: slider({
      label: 'Forward hop holds S for',
      unit: 'ticks',
      min: 1,
      max: 12,
      limits: [1, 30],
      step: 1,
      whole: true,
      default: 1,
      tone: 'wish',
    }),
    stance: stanceChoice(),
  },
  games: [hl2],
  height: { wide: 345, narrow: 345 },

  compute({ tap, stance }) {
    const ducked = stance === 'ducked';
    const [abh, afh, ash] = [racer('abh', ducked, tap), racer('afh', ducked, tap), racer('ash', ducked, tap)];
    const share = ({ speed }: Racer): string => `${fixed((100 * speed) / abh.speed)}%`;
    return {
      recording: afh.recording,
      racers: [abh, afh, ash],
      focus: afh.recording.last,
      results: {
        abh: abh.speed,
        afh: afh.speed,
        ash: ash.speed,
        sideYaw: SIDE_HOP_YAW,
        tapTime: tap * hl2.frame.usualMsec,
      },
      headline: {
        label: 'forward hop’s speed',
        value: `${fixed(afh.speed)} u/s`,
        tone: 'velocity',
        verdict: `The forward hop reaches ${share(afh)} of the back hop’s speed, and the side hop ${share(ash)}.`,
      },
    };
  },

  draw({ racers }, { box, now }) {
    const height = box.height / racers.length;
    const lanes = range(racers.length).map((row) => ({ ...box, y: box.y + row * height, height: height - 6 }));
    return racers.map((each, row) => <Lane box={lanes[row] as Box} racer={each} now={now} />);
  },

  table: ({ racers }) =>
    comparisonTable(Object.fromEntries(racers.map(({ style, recording }) => [style.toUpperCase(), recording]))),
});
