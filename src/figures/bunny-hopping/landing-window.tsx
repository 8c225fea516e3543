import { brief, count, fixed, signed } from '../../drawing/format.ts';
import { clamp, contains, splitRows } from '../../drawing/geometry.ts';
import { Label } from '../../drawing/label.tsx';
import { Player, Velocity } from '../../drawing/player.tsx';
import { Line } from '../../drawing/shapes.tsx';
import { Ghosts, SideScene } from '../../drawing/side-scene.tsx';
import { sideView } from '../../drawing/view.ts';
import { classOf } from '../../movement/settings.ts';
import { Recorder } from '../../recording/recorder.ts';
import { frameAt } from '../../recording/recording.ts';
import { anyGame } from '../any-game.ts';
import { frameLength, framesIn, friction, speedSlider, UNSPLIT_FRAMES } from '../common-params.ts';
import { defineFigure } from '../define.ts';
import { slider } from '../params.ts';
import { runSpeedOn, SERVER_SETUP, serverSettings } from '../server-setup.ts';
import { canLiftCap, hopSpeed, uncappedFloor } from './parts/games.ts';
import { HopTrail } from './parts/hop-trail.tsx';
import { hopsLateBy } from './parts/jumps.ts';
import { LandingFrames, lastShown } from './parts/landing-frames.tsx';
import { type Landing, landingsOf, overbounces } from './parts/landings.ts';

/** Seconds for which a finger keeps a key down, and seconds shown after the landing. */
const [PRESS, AFTERWARDS] = [0.08, 0.52];
/** No game's hop lasts longer than this many seconds. */
const LONGEST_HOP = 0.85;
/** A press this many frames early is still down on landing, however long the frames are. */
const EARLIEST = 4;

export default defineFigure({
  title: 'Every frame that you wait on the ground costs speed',
  caption:
    'No movement key is held, and no speed cap acts. Each bar is a frame of the landing, and red is the speed lost.',
  params: {
    late: slider({
      label: 'Jump late by',
      unit: 'frames',
      min: -EARLIEST,
      max: 12,
      limits: [-EARLIEST, 40],
      step: 1,
      whole: true,
      default: 5,
      tone: 'loss',
    }),
    game: anyGame('source'),
    speed: speedSlider({
      label: 'Landing speed',
      min: 200,
      max: 540,
      // A cap that cannot be lifted would cut the jump before this landing.
      limits: (game) => [50, game.jump.cap && !canLiftCap(game) ? game.jump.cap.above - 1 : 2000],
      step: 10,
      default: hopSpeed,
      inSettings: true,
    }),
    friction: friction(),
    msec: frameLength({ min: 4, max: 16, limits: UNSPLIT_FRAMES }),
    server: SERVER_SETUP,
  },
  notCs2: true,
  height: { wide: 385, narrow: 350 },

  compute({ game, late, speed, friction, msec, server }) {
    // Autohop would leave no timing to show.
    const setup = uncappedFloor(game, speed, { ...serverSettings(game, server), autoBhop: false, friction });
    const perfect = new Recorder(game, setup);
    const jumpKey = hopsLateBy(0);
    perfect.play(framesIn(LONGEST_HOP + AFTERWARDS, msec), () => ({
      msec,
      jump: jumpKey(perfect.simulation, { msec }),
    }));
    const { touch } = landingsOf(perfect.recording)[0] as Landing;
    const [due, held] = [touch.index + 1, Math.max(EARLIEST + 1, framesIn(PRESS, msec))];

    const recorder = new Recorder(game, setup);
    const frames = due + Math.max(framesIn(AFTERWARDS, msec), lastShown(late) + framesIn(0.2, msec));
    const last = recorder.play(frames, ({ index }) => ({
      msec,
      jump: index === 0 || (index + 1 >= due + late && index + 1 < due + late + held),
    }));
    const { recording } = recorder;
    const jump = landingsOf(recording)[0]?.jump;
    const kept = (jump ?? last).speed;
    const loss = 100 * (1 - kept / touch.speed);

    let verdict = `${count(late, 'frame')} on the ground, ${brief(late * msec)} ms in all, cost ${brief(loss, 1)}% of the speed.`;
    if (game.ground.clamped && touch.speed > runSpeedOn(game, server))
      verdict = `In ${game.name} one frame on the ground takes all extra speed. This landing costs ${brief(loss, 1)}%.`;
    const bounced = late > 0 && overbounces(touch);
    if (bounced)
      verdict = `An overbounce turns the fall into speed: ${fixed(touch.speed)} u/s become ${fixed(frameAt(recording, due).speed)}, and then friction acts.`;
    if (late === 0) verdict = 'A perfect hop: the jump comes before friction, so nothing is lost.';
    if (late < 0) verdict = `${game.name} lets an early press wait for the floor, so the hop is perfect.`;
    if (!jump) verdict = 'Too early: the key is already down on landing, and a jump needs a fresh press.';
    if (late < 0 && classOf(game, setup.settings)?.airJump)
      verdict = 'Too early: in the air, that press is a scout’s double jump, which replaces your speed.';
    return {
      recording,
      perfectHop: perfect.recording.frames.slice(touch.index, due + framesIn(AFTERWARDS, msec)),
      touch,
      jump,
      focus: (jump?.index ?? due) + framesIn(0.2, msec),
      results: { start: touch.speed, kept, loss, jumps: jump !== undefined, window: msec },
      headline: {
        label: 'speed kept',
        value: `${brief(kept, 1)} u/s`,
        tone: 'velocity',
        verdict,
        ...(!bounced && { success: jump?.index === due }),
      },
    };
  },

  draw({ recording, perfectHop, touch, jump, focus, results }, { box, now }, { late }) {
    const [stage, closeUp] = splitRows(box, -178);
    const current = frameAt(recording, now);
    const follow = Math.min(current.x, Math.max(touch.x, current.x - 50)) + 10;
    // The view draws back only for a speed or a wait from beyond the sliders' tracks.
    const zoom = Math.max(1, touch.speed / 540, (frameAt(recording, focus).x - touch.x) / 225);
    const view = sideView(stage, {
      across: [touch.x - 230 * zoom, touch.x + 245 * zoom],
      up: [-17 * zoom, 138 * zoom],
      follow,
    });
    const [from, to] = [
      view.at(touch.x, 0),
      view.at((jump ? frameAt(recording, jump.index - 1) : frameAt(recording, Infinity)).x, 0),
    ];
    const perfect = jump?.index === touch.index + 1;
    const perfectArc = perfectHop.map(({ x, feet }) => view.at(x, feet));
    const arcEnd = perfectArc.at(-1);
    const apex = frameAt(recording, Math.round(touch.index / 2));
    return (
      <>
        <SideScene view={view} recording={recording}>
          <Ghosts view={view} recording={recording} frames={[touch, apex]} current={current} />
          {!perfect && <Line points={perfectArc} tone="gain" width={1.5} dashed />}
          <Player view={view} recording={recording} frame={current} />
          <Line points={[from, to]} tone={perfect ? 'gain' : 'loss'} width={7} opacity={0.45} />
          <HopTrail view={view} recording={recording} now={now} />
          <Velocity view={view} frame={current} />
          <Label
            text={
              perfect
                ? 'no friction'
                : `${late < 0 ? 'too early' : 'on the ground'}: ${signed(results.kept - results.start, 1)} u/s`
            }
            at={[(from[0] + to[0]) / 2, from[1]]}
            side="below"
            tone={perfect || results.kept > results.start ? 'gain' : 'loss'}
            bare
          />
        </SideScene>
        {!perfect && arcEnd && contains(stage, arcEnd) && (
          <Label text="a perfect hop" at={arcEnd} side="below" tone="gain" face="plain" />
        )}
        <LandingFrames
          box={closeUp}
          recording={recording}
          due={touch.index + 1}
          late={late}
          placeOf={({ x }) => view.at(clamp(x, ...view.across), 0)}
          now={now}
        />
      </>
    );
  },
});
