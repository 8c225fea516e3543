import { range } from 'd3-array';
import { Arrow } from '../../drawing/arrow.tsx';
import { apart, fixed } from '../../drawing/format.ts';
import { inset, pointIn, shifted } from '../../drawing/geometry.ts';
import { Handle } from '../../drawing/handle.tsx';
import { Label } from '../../drawing/label.tsx';
import { Headings, panels } from '../../drawing/panels.tsx';
import { Player } from '../../drawing/player.tsx';
import { Rect } from '../../drawing/shapes.tsx';
import { SideScene } from '../../drawing/side-scene.tsx';
import { Trail } from '../../drawing/trail.tsx';
import { closeUp } from '../../drawing/view.ts';
import { cs16, csgo, halfLife, hl2, tf2 } from '../../movement/games/index.ts';
import type { Frame } from '../../recording/frame.ts';
import { Recorder } from '../../recording/recorder.ts';
import { frameAt } from '../../recording/recording.ts';
import { stageNamed, stepByStage, waistOf } from '../../recording/stages.ts';
import { frameLength, framesIn, UNSPLIT_FRAMES } from '../common-params.ts';
import { defineFigure } from '../define.ts';
import { gameSwitch, slider, toggle } from '../params.ts';
import { Chances } from './parts/chances.tsx';
import { damageIn, dropSlider, trickHeadline } from './parts/falls.ts';
import { duckedDrop, gapUnducked, LUCKY_DROP, stayingDucked } from './parts/jumpbug-run.ts';

const AFTERWARDS = 0.4;
const RUN = 250;
/** The frames on show to each side of the last one with room to stand. */
const SPREAD = 2;

export default defineFigure({
  title: 'Unduck and jump on one exact frame, and you never land',
  caption: 'Five frames in a row. Letting go of duck stretches your legs, and your feet must end in the green strip.',
  params: {
    timing: slider({
      label: 'Unduck and jump',
      unit: 'frames late',
      min: -SPREAD,
      max: SPREAD,
      step: 1,
      whole: true,
      default: 0,
      tone: 'wish',
    }),
    drop: dropSlider({ min: 220, max: 600, default: LUCKY_DROP }),
    game: gameSwitch(halfLife, cs16, csgo, hl2, tf2),
    jump: toggle({ label: 'Press jump', default: true, inSettings: true }),
    msec: frameLength({ min: 2, max: 16, limits: UNSPLIT_FRAMES }),
  },
  height: { wide: 350, narrow: 460 },
  notCs2: true,
  restsOn: ['fall damage', 'the crouchbug'],

  compute({ game, timing, drop, jump, msec }) {
    const setup = duckedDrop(game, drop, false, RUN);
    const { frames, lastChance } = stayingDucked(game, setup, msec);
    const recorder = new Recorder(game, setup);
    const before = recorder.play(lastChance.index + timing, { msec, duck: true });
    const stages = stepByStage(recorder, { msec, jump });
    recorder.play(framesIn(AFTERWARDS, msec) - timing, { msec });

    const { recording } = recorder;
    const gap = gapUnducked(game, before);
    const grounded = !before.onGround && stageNamed(stages, 'duck').onGround;
    const works = grounded && !frameAt(recording, before.index + 1).onGround;
    const damage = damageIn(game, recording);

    function verdict(): string {
      if (works) return `The feet drop to ${apart(gap, 0, 2)} u, which counts as ground, so you jump without landing.`;
      if (grounded) return 'Without the jump, the frame ends on the ground: an ordinary landing.';
      if (gapUnducked(game, lastChance) > game.ground.reach)
        return 'From this height no frame works: the fall steps right over the window.';
      if (before.onGround) return 'Too late: the player has already landed, still ducked.';
      return gap > 0
        ? `Too early: the feet are still ${apart(gap, game.ground.reach, 1)} u up, so the jump is ignored.`
        : 'Too late: there is no room to stand up before the landing.';
    }
    return {
      recording,
      frames,
      lastChance,
      focus: before.index + 1,
      results: {
        works,
        damage,
        gap,
        jumpSpeed: game.jump.speed,
        maxRise: game.ground.maxRise ?? 0,
        centre: before.z,
        fallSpeed: -before.vz,
        stride: (-before.vz * msec) / 1000,
      },
      headline: trickHeadline(game, { works, damage, fallSpeed: -before.vz }, verdict()),
    };
  },

  draw({ recording, frames, lastChance }, { box, now }, { game, timing }) {
    const [stage, glass] = panels(box, [
      { weight: 1, stacked: 2, least: 150 },
      { weight: 2.8, stacked: 3, least: 300, heading: 'If you let go of duck on this frame' },
    ]);
    const current = frameAt(recording, now);
    const waist = waistOf(current);
    const view = closeUp(stage, [current.x, Math.max(58, waist + 10)], 140);
    const reach = Math.max(-50, current.vz * 0.05);
    // Near the floor the arrow is drawn higher, so that its head stays in sight.
    const tail = Math.max(waist, -reach);
    const behind = current.x - 12;
    const [origin, tip] = [view.at(behind, tail), view.at(behind, tail + reach)];
    const gaps = range(-SPREAD, SPREAD + 1).map((offset) =>
      gapUnducked(game, frames[lastChance.index + offset] ?? (frames.at(-1) as Frame)),
    );
    const [left, floor] = view.at(view.across[0], game.ground.reach);
    return (
      <>
        <SideScene view={view} recording={recording}>
          <Rect
            box={{ x: left, y: floor, width: stage.width, height: game.ground.reach * view.scale }}
            tone="gain"
            opacity={0.35}
          />
          <Trail frames={recording.frames} at={(frame) => view.at(frame.x, waistOf(frame))} now={now} />
          <Player view={view} recording={recording} frame={current} />
          <Arrow from={origin} to={tip} tone="velocity" width={3} />
        </SideScene>
        <Label
          text={
            current.onGround
              ? 'landed'
              : `${current.vz < 0 ? 'falling' : 'rising'} at\n${fixed(Math.abs(current.vz))} u/s`
          }
          at={view.at(current.x, current.top)}
          side="above-right"
          gap={8}
          tone="velocity"
        />
        <Headings of={[glass]} />
        <Chances
          box={inset(glass, { bottom: 12 })}
          recording={recording}
          falling={lastChance}
          gaps={gaps}
          widest={Math.max(20, ...gaps)}
          chosen={timing + SPREAD}
        />
        <Handle
          at={shifted(pointIn(glass, (timing + SPREAD + 0.5) / gaps.length, 1), 0, -10)}
          label="Frame of the attempt"
          tone="wish"
          across="timing"
          area={glass}
          valuesAt={([x]) => ({ timing: (gaps.length * (x - glass.x)) / glass.width - SPREAD - 0.5 })}
        />
      </>
    );
  },
});
