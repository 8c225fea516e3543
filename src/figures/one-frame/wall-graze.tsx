import { PlayerAbove } from '../../drawing/above.tsx';
import { Arrow } from '../../drawing/arrow.tsx';
import { brief, fixed } from '../../drawing/format.ts';
import { pointIn, splitRows } from '../../drawing/geometry.ts';
import { Label } from '../../drawing/label.tsx';
import type { Tone } from '../../drawing/palette.ts';
import { Clip, Line } from '../../drawing/shapes.tsx';
import { Terrain } from '../../drawing/terrain.tsx';
import { Trail } from '../../drawing/trail.tsx';
import { sideView } from '../../drawing/view.ts';
import { frameAt } from '../../recording/recording.ts';
import { anyGame } from '../any-game.ts';
import { framesIn } from '../common-params.ts';
import { defineFigure } from '../define.ts';
import { slider } from '../params.ts';
import { comparisonTable } from '../table.ts';
import { flyAtWall, type WallHit } from './parts/wall-run.ts';

const [SPEED, GRAZE] = [500, 10];
/** Seconds before and after the hit. */
const [LEAD, AFTER] = [0.14, 0.36];

const shareOf = ({ hit }: WallHit): number => (100 * hit.speed) / SPEED;
/** A hit that costs over a quarter of the speed is shown as a loss. */
const toneOf = (run: WallHit): Tone => (shareOf(run) < 75 ? 'loss' : 'gain');

export default defineFigure({
  title: 'A graze costs almost nothing, and a steep hit costs a lot',
  caption: `Seen from above. Both players meet the wall at the dashed line, at the same moment and at ${SPEED} u/s.`,
  params: {
    angle: slider({
      label: 'The lower player’s angle',
      unit: '°',
      min: 5,
      max: 90,
      step: 1,
      default: 60,
      tone: 'velocity',
    }),
    game: anyGame(),
  },
  restsOn: ['walls, steps and slopes'],
  height: { wide: 400, narrow: 290 },

  compute({ game, angle }) {
    const msec = game.frame.usualMsec;
    const flyAt = (each: number): WallHit =>
      flyAtWall(game, { angle: each, speed: SPEED }, framesIn(LEAD, msec), framesIn(AFTER, msec));
    const [graze, own] = [flyAt(GRAZE), flyAt(angle)];
    return {
      recording: own.recording,
      graze,
      own,
      focus: frameAt(own.recording, Infinity).index,
      results: { graze: shareOf(graze), share: shareOf(own) },
      headline: {
        label: `kept at ${brief(angle)}°`,
        value: `${fixed(shareOf(own))}%`,
        tone: toneOf(own),
        verdict: `A graze at ${GRAZE}° leaves ${fixed(graze.hit.speed)} u/s. A hit at ${brief(angle)}° leaves ${fixed(own.hit.speed)}.`,
      },
    };
  },

  draw({ graze, own }, { box, now }, { angle }) {
    const [upper, lower] = splitRows(box, 0.4 * box.height, 6);
    const lanes = [
      { lane: upper, run: graze, degrees: GRAZE },
      { lane: lower, run: own, degrees: angle },
    ];
    // Both lanes take the scale of the taller one, which has to hold a head-on approach.
    const { across, scale } = sideView(lower, { across: [-100, 215], up: [-14, 122] });
    return lanes.map(({ lane, run, degrees }) => {
      const { recording, hit } = run;
      const view = sideView(lane, { across, up: [-14, lane.height / scale - 14] });
      const current = frameAt(recording, now);
      return (
        <>
          <Clip box={lane}>
            <Terrain view={view} world={recording.run.world} from="above" />
            <Line points={[view.at(0, 0), view.at(0, view.up[1])]} dashed />
            <Trail frames={recording.frames} at={({ x, y }) => view.at(x, y)} now={now} />
            <PlayerAbove view={view} recording={recording} frame={frameAt(recording, 0)} ghost />
            <PlayerAbove view={view} recording={recording} frame={current} />
            <Arrow from={view.at(0, -7)} to={view.at(Math.max(0, current.x), -7)} tone={toneOf(run)} width={3} />
          </Clip>
          <Label text="wall" at={view.at(view.across[0], -7)} side="right" gap={10} face="plain" tone="ink" bare />
          <Label
            text={`${brief(degrees)}°: keeps ${fixed(shareOf(run))}%`}
            at={[pointIn(lane, 1, 0)[0] - 12, view.at(0, 2 * hit.y)[1] - 6]}
            side="above-left"
            gap={2}
            tone={toneOf(run)}
            size={15}
          />
        </>
      );
    });
  },

  table: ({ graze, own }) => comparisonTable({ graze: graze.recording, hit: own.recording }),
});
