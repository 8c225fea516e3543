import { count, fixed } from '../../drawing/format.ts';
import { inset, splitRows } from '../../drawing/geometry.ts';
import { cs16, halfLife } from '../../movement/games/index.ts';
import { frameAt } from '../../recording/recording.ts';
import { defineFigure } from '../define.ts';
import { gameSwitch, slider } from '../params.ts';
import { FilmStrip } from './parts/film-strip.tsx';
import { EARLIEST, FlickTrack, LATEST } from './parts/flick-track.tsx';
import { lossOn, ON_TIME, scrollOnLanding } from './parts/landing-run.ts';

const WHOLE = { step: 1, whole: true } as const;
/** The fewest pixels that a frame's drawing needs. */
const LEAST_FRAME_WIDTH = 46;

export default defineFigure({
  title: 'Scrolling duck lifts you only while you are on the ground',
  caption:
    'One landing, with a dot for each frame. A mouse marks each notch of the wheel, and red numbers are the speed that friction takes.',
  params: {
    timing: slider({ label: 'Scroll late by', unit: 'frames', min: EARLIEST, max: LATEST, default: 0, ...WHOLE }),
    clicks: slider({ label: 'Notches', unit: '', min: 1, max: 7, default: 3, ...WHOLE }),
    spacing: slider({ label: 'A notch every', unit: 'frames', min: 1, max: 5, default: 3, ...WHOLE }),
    game: gameSwitch(cs16, halfLife),
    fall: slider({
      label: 'Fall from',
      unit: 'u',
      min: 18,
      max: 120,
      limits: [18, 1000],
      step: 1,
      default: 18,
      inSettings: true,
    }),
  },
  height: { wide: 344, narrow: 314 },

  compute(scroll) {
    const recording = scrollOnLanding(scroll);
    const lift = recording.frames.find(({ index, onGround }) => !onGround && recording.frames[index - 1]?.inDuck);
    const paid = recording.frames
      .slice(1, lift?.index)
      .filter((frame) => frame.onGround && (frame.index >= ON_TIME || lossOn(recording, frame) > 0));
    const stuck = recording.frames.some(({ ducked, command }) => ducked && !command.duck);
    const held = paid.filter(({ inDuck }) => inDuck).length;
    const [start, kept] = [frameAt(recording, 0).speed, (lift ?? frameAt(recording, Infinity)).speed];
    const perfect = !!lift && paid.length === 1;
    const bill = `${count(paid.length, 'frame')} of friction`;
    let verdict = `The first notch on the ground comes late: ${bill}.`;
    if (perfect) verdict = 'A notch meets the first frame on the ground, so friction gets only that one.';
    if (held > 1) verdict = `The notches run together into one long press: ${bill}.`;
    if (!lift) verdict = 'Too early: a notch in the air only tucks the legs, and nothing lifts the player.';
    if (stuck) verdict = 'The notch came as the floor did. With no room to stand, the player lands ducked.';
    if (stuck && scroll.spacing === 1 && scroll.clicks > 1)
      verdict = 'Too fast: the notches run together into a plain duck, and the player lands ducked.';
    return {
      recording,
      focus: stuck ? ON_TIME + 1 : (lift?.index ?? ON_TIME + 2),
      results: { start, kept, groundFrames: paid.length, lifted: !!lift, stuck },
      headline: {
        label: `left of ${fixed(start)} u/s`,
        value: `${fixed(kept)} u/s`,
        tone: 'velocity',
        success: perfect,
        verdict,
      },
    };
  },

  draw({ recording, focus }, { box, now }, { timing }) {
    const [film, track] = splitRows(inset(box, { left: 6, right: 6 }), -46);
    const all = LATEST - EARLIEST + 1;
    const frames = Math.min(all, Math.floor(film.width / LEAST_FRAME_WIDTH));
    const from = frames < all ? focus - 1 - (frames >> 1) : ON_TIME + EARLIEST;
    return (
      <>
        <FilmStrip box={film} recording={recording} now={now} frames={frames} from={from} />
        <FlickTrack box={frames < all ? inset(track, { left: 12, right: 12 }) : track} timing={timing} />
      </>
    );
  },
});
