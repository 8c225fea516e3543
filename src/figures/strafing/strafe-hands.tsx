import { extent, pairs, sum } from 'd3-array';
import { FloorGrid, KeyPad } from '../../drawing/above.tsx';
import { Arrow, Dimension } from '../../drawing/arrow.tsx';
import { brief, fixed, signed } from '../../drawing/format.ts';
import { inset, pointIn, shifted } from '../../drawing/geometry.ts';
import { MARGIN } from '../../drawing/headline.tsx';
import { Label } from '../../drawing/label.tsx';
import { Headings, panels } from '../../drawing/panels.tsx';
import { Clip, Rect } from '../../drawing/shapes.tsx';
import { viewAround } from '../../drawing/view.ts';
import { centimetresFor, USUAL_MOUSE } from '../../my-game/my-game.ts';
import type { Frame } from '../../recording/frame.ts';
import { frameAt } from '../../recording/recording.ts';
import { humanStrafer } from '../../techniques/human-strafer.ts';
import type { Pilot } from '../../techniques/strafe.ts';
import { defineFigure } from '../define.ts';
import { choice, slider } from '../params.ts';
import { runSpeedOn, SERVER_SETUP } from '../server-setup.ts';
import { accelerationSlider, airFrameLength, handsFor, mouseSliders, setupFor } from './parts/air.ts';
import { SIDE_KEY_GAMES } from './parts/games.ts';
import { oneJump } from './parts/jump.ts';
import { Mouse } from './parts/mouse.tsx';
import { toneOfGain } from './parts/one-push.ts';
import { KeyLetters, placeOf, Strafer } from './parts/path.tsx';

/** The jump runs up the page, so that left on the mat is left in the picture. */
const UP = 90;
/** The most that one strafe bends the path, and the turn that the mat has room for, in degrees. */
const [BEND, MAT_DEGREES] = [90, 150];

/** The same pushes, made with the back turned and the other key. */
function backwards(pilot: Pilot): Pilot {
  return (sim, buttons) => {
    const command = pilot(sim, buttons);
    return { ...command, yaw: (command.yaw ?? 0) + 180, side: -(command.side ?? 0) };
  };
}

const yawOf = ({ command }: Frame): number => command.yaw ?? 0;

export default defineFigure({
  title: 'Hold a side key, and sweep the mouse smoothly',
  caption: 'One running jump from above, at a pace that a hand can copy. Green dots are frames that gain speed.',
  params: {
    strafes: slider({ label: 'Strafes', unit: '', min: 1, max: 6, step: 1, whole: true, default: 1, tone: 'wish' }),
    facing: choice({ label: 'Facing', options: { forwards: 'Forwards', backwards: 'Backwards' } }),
    game: SIDE_KEY_GAMES,
    ...mouseSliders(USUAL_MOUSE, true),
    acceleration: accelerationSlider(),
    msec: airFrameLength({ min: 4, limits: [2, 50] }),
    server: SERVER_SETUP,
  },
  height: { wide: 310, narrow: 450 },

  compute({ strafes, facing, sensitivity, dpi, ...air }) {
    const speed = runSpeedOn(air.game, air.server);
    const pilot = humanStrafer(handsFor(air), { strafes, bend: BEND, bearing: UP });
    const setup = setupFor(air, { speed, heading: UP - BEND / 2 / Math.sqrt(strafes) });
    const { recording, frames, landing, gain, sync } = oneJump(
      air,
      setup,
      facing === 'forwards' ? pilot : backwards(pilot),
    );
    const flown = recording.frames.slice(1);
    const [right = 0, left = 0] = extent(flown, yawOf);
    const agreeing = sum(
      pairs(flown, (before, after) => +((yawOf(after) - yawOf(before)) * (after.command.side ?? 0) < 0)),
    );
    const keySync = (100 * agreeing) / (frames - 1);
    const cm = centimetresFor(left - right, { sensitivity, dpi });
    const method = strafes > 1 ? 'Sweep left with A, and right with D' : 'Hold A and sweep left';
    return {
      recording,
      sweep: { left, right, cm },
      focus: Math.round(0.86 * frames),
      results: { start: speed, landing: landing.speed, turn: left - right, cm, sync: 100 * sync, keySync },
      headline: {
        label: 'in one jump',
        value: `${signed(gain)} u/s`,
        tone: toneOfGain(gain),
        verdict:
          facing === 'forwards'
            ? `${method}: from ${speed} u/s, you land at ${fixed(landing.speed)}.`
            : `Backwards, the keys swap. ${fixed(100 * sync)}% of frames gain, yet key matches mouse on ${fixed(keySync)}%.`,
      },
    };
  },

  draw({ recording, results, sweep: { left, right, cm } }, { box, now }, { sensitivity, dpi }) {
    const [stage, hands] = panels(box, [{ stacked: 1.6 }, 1]);
    const [keys, mat] = panels(inset(hands, { right: MARGIN }), [
      { weight: 1, least: 90, heading: 'Keys' },
      { weight: 3, heading: 'Mouse' },
    ]);
    const view = viewAround(stage, { across: [-40, 40], up: [0, 0.75 * results.start] }, recording.frames, 30);
    const current = frameAt(recording, Math.max(1, now));
    const onMat = (yaw: number, down: number) => pointIn(mat, 0.5 + ((left + right) / 2 - yaw) / MAT_DEGREES, down);
    const size = Math.min(90, 0.4 * mat.height);
    const mouse = onMat(yawOf(current), 0.38);
    const moving = Math.sign(yawOf(frameAt(recording, Math.max(1, now - 1))) - yawOf(current));
    const over = (pixels: number) => shifted(mouse, moving * pixels, -size / 2 - 12);
    return (
      <>
        <FloorGrid view={view} />
        <Clip box={stage}>
          <Strafer view={view} recording={recording} now={now} />
        </Clip>
        <KeyLetters view={view} recording={recording} />
        <Label text="take-off" at={view.at(0, 0)} side="left" face="plain" crowded="hide" />
        <Label
          text={`${fixed(frameAt(recording, now).speed)} u/s`}
          at={placeOf(view, frameAt(recording, now))}
          side="right"
          gap={18 * view.scale + 6}
          tone="velocity"
          face="number"
          size={15}
        />
        <Headings of={[keys, mat]} />
        <KeyPad at={pointIn(keys, 0.5, 0.35)} command={current.command} />
        <Rect box={mat} radius={12} />
        <Mouse at={onMat(yawOf(frameAt(recording, 1)), 0.38)} size={size} ghost />
        <Mouse at={mouse} size={size} />
        {moving !== 0 && <Arrow from={over(-16)} to={over(22)} tone="wish" width={3} />}
        <Dimension
          from={onMat(left, 0.64)}
          to={onMat(right, 0.64)}
          text={`${fixed(left - right)}° = ${brief(cm, cm < 1 ? 3 : 1)} cm`}
          side="below"
          tone="wish"
        />
        <Label text={`sensitivity ${sensitivity}, ${dpi} DPI`} at={pointIn(mat, 0.5, 1)} face="plain" bare />
      </>
    );
  },
});
