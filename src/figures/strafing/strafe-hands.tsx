import { extent, pairs, sum } from 'd3-array';
import { FloorGrid, KeyPad } from '../../drawing/above.tsx';
import { fixed, signed } from '../../drawing/format.ts';
import { inset, pointIn, shifted } from '../../drawing/geometry.ts';
import { MARGIN } from '../../drawing/headline.tsx';
import { Label } from '../../drawing/label.tsx';
import { panels } from '../../drawing/panels.tsx';
import { Clip } from '../../drawing/shapes.tsx';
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
import { Mat } from './parts/mat.tsx';
import { toneOfGain } from './parts/one-push.ts';
import { KeyLetters, placeOf, Strafer } from './parts/path.tsx';

/** The jump runs up the page, so that left on the mat is left in the picture. */
const UP = 90;
/** The most that one strafe bends the path, and the turn that the mat has room for, in degrees. */
const [BEND, MAT_DEGREES] = [90, 150];

/** Makes a pilot's pushes with the back turned and the other key. */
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
  height: { wide: 330, narrow: 450 },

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
      sweep: { left, right },
      focus: frames,
      results: { start: speed, landing: landing.speed, turn: left - right, cm, sync: 100 * sync, keySync, sensitivity },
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

  draw({ recording, results, sweep: { left, right } }, { box, now }, { sensitivity, dpi }) {
    const [stage, mat] = panels(box, [{ stacked: 1.7 }, 1]);
    const view = viewAround(stage, { across: [-40, 40], up: [0, 0.75 * results.start] }, recording.frames, 50);
    const current = frameAt(recording, Math.max(1, now));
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
        <KeyPad at={shifted(pointIn(stage, 1, 1), -48, -32)} command={current.command} />
        <Mat
          box={inset(mat, { left: MARGIN, right: MARGIN, bottom: 6 })}
          mouse={{ sensitivity, dpi }}
          degrees={left - right}
          widest={Math.max(MAT_DEGREES, 1.3 * (left - right))}
          along={(yawOf(current) - right) / (left - right || 1)}
          way={Math.sign(yawOf(frameAt(recording, Math.max(1, now - 1))) - yawOf(current))}
        />
      </>
    );
  },
});
