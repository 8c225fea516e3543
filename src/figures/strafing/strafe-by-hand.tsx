import { range, sum } from 'd3-array';
import { FloorGrid, KeyPad } from '../../drawing/above.tsx';
import { brief, fixed, signed } from '../../drawing/format.ts';
import { inset, pointIn, shifted, splitRows } from '../../drawing/geometry.ts';
import { MARGIN } from '../../drawing/headline.tsx';
import { Label } from '../../drawing/label.tsx';
import { panels } from '../../drawing/panels.tsx';
import { Clip } from '../../drawing/shapes.tsx';
import { viewAround } from '../../drawing/view.ts';
import { frameAt } from '../../recording/recording.ts';
import { type Hands, holdKeys } from '../../techniques/hands.ts';
import { nextPush } from '../../techniques/push.ts';
import { bestStrafer, type Pilot, swaying } from '../../techniques/strafe.ts';
import { defineFigure } from '../define.ts';
import { choice, handInput, slider } from '../params.ts';
import { SERVER_SETUP } from '../server-setup.ts';
import { comparisonTable } from '../table.ts';
import { accelerationSlider, airFrameLength, airSpeed, atItsWeakest, handsFor, setupFor } from './parts/air.ts';
import { SIDE_KEY_GAMES } from './parts/games.ts';
import { Pad, TurnBars } from './parts/hand-panels.tsx';
import { gainOn, type Jump, NO_GAIN, oneJump, scoreOf } from './parts/jump.ts';
import { bestTurn, lawAt } from './parts/one-push.ts';
import { GhostPath, placeOf, Strafer } from './parts/path.tsx';
import { IDLE, isUnderway, LONGEST_INPUT, type Stroke, unpackStrokes } from './parts/strokes.ts';

/** The jump runs up the page, so that left on the pad is left in the picture. */
const UP = 90;
/** A held arrow key turns at this share of the best rate. */
const ARROW_EFFORT = 0.7;
/** Hands that fall short of their aim may aim this far past the turn that deadstrafe allows. */
const DARING = 1.3;
/** A smaller turn in one frame, in degrees, does not change the key that is pressed for the reader. */
const TREMOR = 0.15;
const [SWAY, PAD_HEIGHT] = [35, 84];

/** A decent human attempt: smooth sweeps that fall short of the best turn, with each key a little late. */
function exampleStrokes(frames: number, best: number, reversals: number): Stroke[] {
  const wave = (frame: number): number => Math.cos((reversals * Math.PI * frame) / frames);
  const effort = (frame: number): number => 0.65 * Math.min(1, frame / 4);
  return range(frames).map((frame) => ({ turn: effort(frame) * best * wave(frame), key: Math.sign(wave(frame - 1)) }));
}

/** With `assisted`, the key is always the one on the side that the mouse last moved to. */
function replaying(hands: Hands, strokes: readonly Stroke[], assisted: boolean): Pilot {
  let [frame, yaw, side] = [0, UP, 0];
  return (_, buttons) => {
    const { turn, key } = strokes[frame++] ?? IDLE;
    yaw += turn;
    if (!assisted) side = key;
    else if (Math.abs(turn) > TREMOR) side = Math.sign(turn);
    const command = holdKeys(hands, side < 0 ? -1 : 1, yaw, buttons);
    return side === 0 ? { ...command, side: 0 } : command;
  };
}

function adviceOn({ recording, sync, strafes }: Jump, percent: number, assisted: boolean): string {
  const changes = recording.frames.map((frame) => gainOn(recording, frame));
  const [won, lost] = [sum(changes, (gain) => Math.max(0, gain)), sum(changes, (gain) => Math.max(0, -gain))];
  if (strafes === 0) return assisted ? 'The mouse never moved.' : 'No key was down: hold A or D.';
  if (percent >= 80) return 'Excellent.';
  if (lost > won / 4) return 'Red frames brake: sweep more gently.';
  if (sync < 0.7) return assisted ? 'Keep the mouse moving.' : 'Match the key to the mouse.';
  return 'Bring the bars closer to the lines.';
}

export default defineFigure({
  title: 'Strafe a jump yourself',
  caption: 'Green frames gain, grey ones do nothing, red ones lose. Without a mouse: Enter, then the arrow keys.',
  params: {
    slow: slider({ label: 'Slow motion', unit: '×', min: 1, max: 12, limits: [1, 60], step: 1, default: 6 }),
    keys: choice({ label: 'A and D', options: { auto: 'Pressed for me', manual: 'I press them' } }),
    game: SIDE_KEY_GAMES,
    speed: airSpeed({ label: 'Take-off speed', min: 250, max: 800, inSettings: true }),
    acceleration: accelerationSlider(),
    // A link has room for only so many frames.
    msec: airFrameLength({ min: 7, max: 16, limits: [7, 20] }),
    input: handInput('Your jump', LONGEST_INPUT),
    server: SERVER_SETUP,
  },
  height: { wide: 410, narrow: 380 },

  compute({ input, keys, speed, ...air }) {
    const [hands, setup] = [handsFor(air), setupFor(air, { speed, heading: UP })];
    const ideal = oneJump(air, setup, bestStrafer(hands, swaying(SWAY, UP)));
    const fullTurn = bestTurn(lawAt(air, speed));
    const steadyTurn = Math.min(fullTurn, DARING * bestTurn(lawAt(atItsWeakest(air), speed)));
    // A weak push recovers slowly from each change of side, so the example then makes only one.
    const reversals = steadyTurn < fullTurn ? 1 : 3;
    const strokes = input ? unpackStrokes(input) : exampleStrokes(ideal.frames, steadyTurn, reversals);
    const reader = replaying(hands, strokes, keys === 'auto');
    const bestTurns: number[] = [];
    const jump = oneJump(air, setup, (sim, buttons) => {
      bestTurns.push(bestTurn(nextPush(hands, sim, buttons)));
      return reader(sim, buttons);
    });
    const finished = !isUnderway(input);
    const played = finished ? jump.landing : frameAt(jump.recording, strokes.length);
    const { gain, possible, percent } = scoreOf(jump.gain, ideal.gain);
    const stats = `${gain} u/s of a possible ${possible}, sync ${fixed(100 * jump.sync)}%.`;
    const advice =
      strokes.length < jump.frames ? 'Your hands stopped early.' : adviceOn(jump, percent, keys === 'auto');
    const report = input ? `${stats} ${advice}` : `An example: ${stats} Can you beat it?`;
    const verdict = possible === '0' ? NO_GAIN : report;
    return {
      recording: jump.recording,
      ideal,
      strokes,
      finished,
      bestTurns,
      steadyTurn,
      focus: played.index,
      results: {
        gain: jump.gain,
        idealGain: ideal.gain,
        sync: 100 * jump.sync,
        efficiency: percent,
        strafes: jump.strafes,
      },
      headline: finished
        ? { label: 'efficiency', value: `${fixed(percent)}%`, tone: percent < 0 ? 'loss' : 'gain', verdict }
        : {
            label: 'so far',
            value: `${signed(played.speed - speed)} u/s`,
            verdict: 'Sweep smoothly, so that the bars reach the dashed lines.',
          },
    };
  },

  draw(
    { recording, ideal, strokes, finished, bestTurns, steadyTurn, focus },
    { box, now },
    { input, keys, slow, speed, msec },
  ) {
    const [upper, lower] = splitRows(box, -PAD_HEIGHT - 6, 8);
    const [stage, bars] = panels(upper, [
      { weight: 3, least: 190 },
      { weight: 2, least: 120 },
    ]);
    const least = {
      across: [-0.2 * speed, 0.2 * speed],
      up: [-0.07 * speed, ideal.travel + Math.max(62, 0.1 * speed)],
    } as const;
    const view = viewAround(stage, least, recording.frames.slice(0, focus + 1), 28);
    const current = frameAt(recording, now);
    const leftOfIdeal = frameAt(recording, focus).x < ideal.landing.x - 8;
    const manual = keys === 'manual';
    const title = finished ? 'Press here to try again' : 'Sweep left and right';
    return (
      <>
        <FloorGrid view={view} />
        <Clip box={stage}>
          <GhostPath view={view} recording={ideal.recording} />
          <Strafer view={view} recording={recording} now={now} until={focus} />
        </Clip>
        <KeyPad at={shifted(pointIn(stage, 1, 1), -38, -28)} command={current.command} />
        <Label
          text={`${fixed(current.speed)} u/s`}
          at={placeOf(view, current)}
          side={leftOfIdeal ? 'left' : 'right'}
          gap={36}
          tone="velocity"
          face="number"
          size={13}
        />
        <Label
          text={`ideal: ${fixed(ideal.landing.speed)}`}
          at={placeOf(view, ideal.landing)}
          side={leftOfIdeal ? 'above-right' : 'above-left'}
          gap={18}
        />
        <TurnBars
          box={inset(bars, { right: MARGIN })}
          recording={recording}
          strokes={strokes}
          ideal={bestTurns}
          now={now}
        />
        <Pad
          box={inset(lower, { left: MARGIN, right: MARGIN, bottom: 6 })}
          frames={ideal.frames}
          msecPerFrame={slow * msec}
          arrowTurn={ARROW_EFFORT * steadyTurn}
          turned={(current.command.yaw ?? UP) - UP}
          title={input ? title : 'Press here, then sweep'}
          hint={
            manual
              ? 'Hold A going left, D going right.'
              : `Left and right for ${brief(slow * ideal.landing.time, 1)} s. We press the keys.`
          }
          shown={input}
          side={manual ? (current.command.side ?? 0) : undefined}
        />
      </>
    );
  },

  table: ({ recording, ideal }) => comparisonTable({ 'by hand': recording, ideal: ideal.recording }),
});
