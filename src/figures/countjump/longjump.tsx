import { Dimension } from '../../drawing/arrow.tsx';
import { count } from '../../drawing/format.ts';
import { clamp, inset, splitColumns, splitRows } from '../../drawing/geometry.ts';
import { Handle } from '../../drawing/handle.tsx';
import { MARGIN } from '../../drawing/headline.tsx';
import { Label } from '../../drawing/label.tsx';
import { Player, Velocity } from '../../drawing/player.tsx';
import { Ghosts, SideScene } from '../../drawing/side-scene.tsx';
import { Trail } from '../../drawing/trail.tsx';
import { sideView, topView } from '../../drawing/view.ts';
import { cs16 } from '../../movement/games/index.ts';
import type { Frame } from '../../recording/frame.ts';
import { frameAt } from '../../recording/recording.ts';
import { defineFigure } from '../define.ts';
import { slider, toggle } from '../params.ts';
import { blockJump } from './parts/block-jump.ts';
import { distanceHeadline, marginOf } from './parts/distance-headline.ts';
import { FromAbove } from './parts/from-above.tsx';
import { LipLens } from './parts/lip-lens.tsx';
import { blockWidth, fastestTurn, prestrafeSpeed } from './parts/params.ts';
import { StatsCard } from './parts/stats-card.tsx';
import { plainRunUp } from './parts/techniques.ts';

const [LEFT, RIGHT] = [-44, 316];

/** The middle frame of each strafe. */
function strafesOf(frames: Frame[]): Frame[] {
  const keyed = frames.filter(({ command }) => command.side);
  const firsts = keyed.flatMap(({ command }, index) => (command.side === keyed[index - 1]?.command.side ? [] : index));
  return firsts.flatMap((first, strafe) => keyed[(first + (firsts[strafe + 1] ?? keyed.length)) >> 1] ?? []);
}

export default defineFigure({
  title: 'A longjump is won by speed gained in the air',
  caption:
    'One jump, from the side and from above. Green frames gained speed and red ones did not. Drag the far block.',
  params: {
    strafes: slider({
      label: 'Strafes',
      unit: '',
      min: 1,
      max: 14,
      limits: [1, 24],
      step: 1,
      whole: true,
      default: 6,
      tone: 'wish',
    }),
    sync: slider({ label: 'Sync', unit: '%', min: 0, max: 100, step: 1, default: 85, tone: 'gain' }),
    prestrafe: prestrafeSpeed(275),
    block: blockWidth(250),
    turn: fastestTurn({ default: 2.2, tucked: true }),
    tuck: toggle({ label: 'Duck before landing', default: true, tucked: true }),
  },
  games: [cs16],
  height: { wide: 350, narrow: 424 },

  compute({ prestrafe, block, ...flying }) {
    const jump = blockJump(plainRunUp(prestrafe), flying, block);
    const { recording, stats, flight, made, spare } = jump;
    return {
      recording,
      jump,
      focus: flight.takeOff.index + 32,
      results: {
        ...stats,
        sync: 100 * stats.sync,
        block,
        made,
        spare,
        frames: flight.frames,
        top: stats.maxSpeed,
      },
      headline: distanceHeadline(jump, `${count(stats.strafes, 'strafe')} at the ${block} block`),
    };
  },

  draw({ recording, jump }, { box, narrow, now }) {
    const { edge, flight, gap, made, spare } = jump;
    const [stage, panel] = narrow ? splitRows(box, 260, 6) : splitColumns(box, 540, 20);
    const [upper, lower] = splitRows(stage, narrow ? 142 : 210, 6);
    const room = inset(panel, { right: MARGIN, left: narrow ? MARGIN : 0, bottom: 8 });
    const [first, second] = narrow ? splitColumns(room, 150, 10) : splitRows(room, 180, 10);
    const [lens, card] = narrow ? [second, first] : [first, second];
    const side = sideView(upper, { across: [LEFT, Math.max(RIGHT, gap + 26)], up: [-24, 118] });
    const middle = frameAt(recording, flight.takeOff.index + (flight.frames >> 1)).y / 2;
    const above = topView(lower, { across: side.across, up: [middle - 1, middle + 1] });
    const current = frameAt(recording, now);
    const flown = recording.frames.slice(flight.takeOff.index, flight.landing.index + 1);
    const gained = ({ index, speed }: Frame): boolean => speed > frameAt(recording, index - 1).speed + 1e-6;
    return (
      <>
        <SideScene view={side} recording={recording}>
          <Ghosts
            view={side}
            recording={recording}
            frames={[edge, flight.landing]}
            current={current}
            labelOf={(frame) => (frame === edge ? 'take-off' : made ? 'landing' : 'short')}
          />
          <Player view={side} recording={recording} frame={current} />
          <Trail frames={recording.frames} at={({ x, z }) => side.at(x, z)} now={now} />
          <Velocity view={side} frame={current} />
        </SideScene>
        <Dimension from={side.at(0, -13)} to={side.at(gap, -13)} text={`${gap} block`} side="above" />
        <FromAbove
          view={above}
          jump={jump}
          now={now}
          toneOf={(frame) => (flown.includes(frame) ? (gained(frame) ? 'gain' : 'loss') : 'muted')}
        >
          {strafesOf(flown).map(({ x, command: { side = 0 } }) => (
            <Label
              text={side > 0 ? 'D' : 'A'}
              at={[above.at(x, 0)[0], lower.y + (side > 0 ? 29 : lower.height - 24)]}
              side="centre"
              tone="wish"
              crowded="fixed"
            />
          ))}
        </FromAbove>
        <LipLens
          box={inset(lens, { top: 20 })}
          of={side}
          recording={recording}
          lip={[gap, 0]}
          frame={flight.landing}
          span={clamp(1.5 * Math.abs(spare), 14, 75)}
          centre={gap + spare - clamp(spare / 2, -25, 25)}
          label="the toe as it comes down"
          made={made}
          note={`${marginOf(jump)} ${made ? 'on' : 'short'}`}
        />
        <StatsCard box={card} jump={jump} />
        <Handle
          at={above.at(gap, above.up[0] + 16 / above.scale)}
          label="The far block"
          across="block"
          valuesAt={(point) => ({ block: above.worldAt(point)[0] })}
        />
      </>
    );
  },
});
