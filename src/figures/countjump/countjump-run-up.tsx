import { extent, pairs, sum } from 'd3-array';
import type { VNode } from 'preact';
import { fixed } from '../../drawing/format.ts';
import type { Range } from '../../drawing/geometry.ts';
import { KeepOff, Label } from '../../drawing/label.tsx';
import { Marker } from '../../drawing/shapes.tsx';
import { topView } from '../../drawing/view.ts';
import { cs16 } from '../../movement/games/index.ts';
import { type Frame, headingAt } from '../../recording/frame.ts';
import { frameAt } from '../../recording/recording.ts';
import { wrapAngle } from '../../techniques/hands.ts';
import { defineFigure } from '../define.ts';
import { isTap } from './parts/approach-panels.tsx';
import { blockJump } from './parts/block-jump.ts';
import { FromAbove } from './parts/from-above.tsx';
import { HUMAN } from './parts/jump-pilot.ts';
import { APPROACH } from './parts/params.ts';
import { approachOf } from './parts/techniques.ts';

const GAP = 265;
/** How many frames of the jump itself are kept in view, and how many units round the path. */
const [FLIGHT_SHOWN, ROOM] = [30, 24];

export default defineFigure({
  title: 'Every tap’s strafe bends the run-up',
  caption: 'The gap is on the right. Red frames are on the ground, and green ones are in the air.',
  params: { ...APPROACH, technique: { ...APPROACH.technique, default: 'straight' } },
  games: [cs16],
  height: { wide: 340, narrow: 320 },

  compute({ technique, ...plan }) {
    const jump = blockJump(approachOf(technique, plan), HUMAN, { gap: GAP });
    const { recording, edge } = jump;
    const headings = recording.frames.slice(0, edge.index + 1).map(headingAt);
    const turned = sum(pairs(headings), ([from, to]) => Math.abs(wrapAngle(to - from)));
    const start = Math.abs(wrapAngle(headings[0] ?? 0));
    return {
      recording,
      jump,
      focus: edge.index + FLIGHT_SHOWN,
      results: { takeOff: edge.speed, turned, start },
      headline: {
        label: 'turned before the jump',
        value: `${fixed(turned)}°`,
        verdict: `The run-up starts ${fixed(start)}° off the line of the jump, and ends at ${fixed(edge.speed)} u/s.`,
      },
    };
  },

  draw({ recording, jump }, { box, now }) {
    const { edge } = jump;
    const frames = recording.frames.slice(0, edge.index + FLIGHT_SHOWN);
    const around = (place: (frame: Frame) => number): Range => {
      const [least = 0, most = 0] = extent(frames, place);
      return [least - ROOM, most + ROOM];
    };
    const view = topView(box, { across: around(({ x }) => x), up: around(({ y }) => y) });
    const moment = (frame: Frame, name: string): VNode => (
      <>
        <Marker at={view.at(frame.x, frame.y)} size={9} />
        <Label
          text={`${name}, ${fixed(frame.speed)} u/s`}
          at={view.at(frame.x, frame.y)}
          side="above"
          gap={10}
          tone="ink"
        />
      </>
    );
    return (
      <FromAbove view={view} jump={jump} now={now} toneOf={({ onGround }) => (onGround ? 'loss' : 'gain')}>
        <KeepOff lines={[frames.map(({ x, y }) => view.at(x, y))]} />
        {moment(edge, 'jump')}
        {frames.filter(isTap).map(({ index }) => moment(frameAt(recording, index - 1), 'tap'))}
      </FromAbove>
    );
  },
});
