import { Dimension } from '../../drawing/arrow.tsx';
import { count, fixed } from '../../drawing/format.ts';
import { Handle } from '../../drawing/handle.tsx';
import { Player, Velocity } from '../../drawing/player.tsx';
import { Ghosts, SideScene } from '../../drawing/side-scene.tsx';
import { Trail } from '../../drawing/trail.tsx';
import { sideView } from '../../drawing/view.ts';
import type { Frame } from '../../recording/frame.ts';
import { frameAt } from '../../recording/recording.ts';
import { defineFigure } from '../define.ts';
import { RULER } from './parts/block-jump.ts';
import { distanceHeadline } from './parts/distance-headline.ts';
import { acrossBlocks, gainToneOf, longjumpOf } from './parts/longjump-run.ts';
import { MissedJump, middleOf } from './parts/missed-jump.tsx';
import { longjumpParams } from './parts/params.ts';

export default defineFigure({
  title: 'A longjump is won by speed gained in the air',
  caption: 'A dot marks the player on each frame: green if it gained speed, and red if not. Drag the far block.',
  params: longjumpParams('prestrafe', 'strafes'),
  notCs2: true,
  height: { wide: 390, narrow: 200 },

  compute(values) {
    const outcome = longjumpOf(values);
    const { strafes, sync, prestrafe } = outcome.jump.stats;
    const { clamped, runSpeed } = values.game.ground;
    const plugin = clamped && prestrafe > runSpeed + 0.05 ? ', with a KZ plugin’s prestrafe' : '';
    const cause = `${count(strafes, 'strafe')} at ${fixed(100 * sync)}% sync${plugin}`;
    const plain = outcome.jump.made ? longjumpOf({ ...values, sync: 0 }).jump : undefined;
    return { ...outcome, plain, headline: distanceHeadline(outcome.jump, cause) };
  },

  draw({ recording, jump, plain }, { box, now }) {
    const { edge, flight, stats, gap } = jump;
    const view = sideView(box, { across: acrossBlocks(gap), up: [-54, 128] });
    const current = frameAt(recording, now);
    const speedOf = (frame: Frame): string => `${fixed(frame === edge ? stats.prestrafe : frame.speed)} u/s`;
    return (
      <>
        <SideScene view={view} recording={recording}>
          {plain && <MissedJump view={view} jump={plain} name="no strafes" />}
          <Ghosts
            view={view}
            recording={recording}
            frames={[edge, flight.landing]}
            current={current}
            labelOf={speedOf}
          />
          <Player view={view} recording={recording} frame={current} />
          <Trail
            frames={recording.frames}
            at={(frame) => view.at(frame.x, middleOf(frame))}
            now={now}
            tone={(frame) => gainToneOf(jump, frame)}
          />
          <Velocity view={view} frame={{ ...current, z: middleOf(current) }} />
        </SideScene>
        <Dimension from={view.at(0, RULER)} to={view.at(gap, RULER)} text={`${gap} u gap`} side="above" />
        <Handle
          at={view.at(gap, RULER)}
          label="The far block"
          across="block"
          valuesAt={(point) => ({ block: view.worldAt(point)[0] })}
        />
      </>
    );
  },
});
