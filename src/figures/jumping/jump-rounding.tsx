import { signed } from '../../drawing/format.ts';
import { clamp, splitRows } from '../../drawing/geometry.ts';
import { sideView } from '../../drawing/view.ts';
import { cpm, vq3 } from '../../movement/games/index.ts';
import { frameAt } from '../../recording/recording.ts';
import { frameLength, UNSPLIT_FRAMES } from '../common-params.ts';
import { defineFigure } from '../define.ts';
import { gameSwitch } from '../params.ts';
import { JumpOverParabola, roundedJump, tellRounding, toneOf } from './parts/rounded-jump.tsx';
import { RoundingBars } from './parts/rounding-bars.tsx';

export default defineFigure({
  title: 'In Quake III, rounding changes how high you jump',
  caption: 'The dashed arc is the jump with no rounding. The bars show the upward speed that one frame takes away.',
  params: {
    msec: frameLength({ limits: UNSPLIT_FRAMES, inSettings: false }),
    game: gameSwitch(vq3, cpm),
  },
  height: { wide: 370, narrow: 300 },

  compute({ game, msec }) {
    const jump = roundedJump(game, msec, game.defaults.gravity);
    const { recording, landing, height, ideal, pull, lost, felt } = jump;
    return {
      recording,
      jump,
      focus: Math.round(0.4 * landing.index),
      results: { height, ideal, pull, lost, felt, airFrames: landing.index },
      headline: {
        label: `extra height in ${game.name}`,
        value: `${signed(height - ideal, 1)} u`,
        tone: toneOf(height - ideal),
        verdict: tellRounding(jump),
      },
    };
  },

  draw({ recording, jump }, { box, now }) {
    const [stage, ruler] = splitRows(box, -98);
    const shown = frameAt(recording, clamp(now, 2, jump.landing.index - 2));
    const before = frameAt(recording, shown.index - 1).vz;
    return (
      <>
        <JumpOverParabola
          view={sideView(stage, { across: [-20, 180], up: [-8, 114] })}
          jump={jump}
          now={now}
          name="unrounded"
        />
        <RoundingBars box={ruler} pull={jump.pull} lost={before - shown.vz} />
      </>
    );
  },
});
