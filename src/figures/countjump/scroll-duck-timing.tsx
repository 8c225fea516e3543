import { count, fixed } from '../../drawing/format.ts';
import { inset, splitColumns, splitRows } from '../../drawing/geometry.ts';
import { MARGIN } from '../../drawing/headline.tsx';
import { Player, Velocity } from '../../drawing/player.tsx';
import { Marker } from '../../drawing/shapes.tsx';
import { Ghosts, SideScene } from '../../drawing/side-scene.tsx';
import { Trail } from '../../drawing/trail.tsx';
import { sideView } from '../../drawing/view.ts';
import { cs16, halfLife } from '../../movement/games/goldsrc/index.ts';
import { frameAt } from '../../techniques/take.ts';
import { defineFigure } from '../define.ts';
import { gameSwitch, slider } from '../params.ts';
import { FilmStrip } from './parts/film-strip.tsx';
import { lossOn, ON_TIME, scrollOnLanding } from './parts/landing-run.ts';

const WHOLE = { step: 1, whole: true } as const;

export default defineFigure({
  title: 'Only a notch on the ground lifts you',
  caption:
    'Each column is the bottom of the hull after one frame. Filled keys are notches of the wheel, and red numbers are the speed that friction took on that frame.',
  params: {
    timing: slider({ label: 'Scroll late by', unit: 'frames', min: -5, max: 7, default: 0, ...WHOLE }),
    clicks: slider({ label: 'Notches', unit: '', min: 1, max: 7, default: 3, ...WHOLE }),
    spacing: slider({ label: 'A notch every', unit: 'frames', min: 1, max: 5, default: 3, ...WHOLE }),
    game: gameSwitch(cs16, halfLife),
    fall: slider({ label: 'Fall from', unit: 'u', min: 18, max: 120, step: 1, default: 18, tucked: true }),
  },
  height: { wide: 320, narrow: 450 },

  compute(scroll) {
    const take = scrollOnLanding(scroll);
    const lift = take.frames.find(({ index, onGround }) => !onGround && take.frames[index - 1]?.inDuck);
    const paid = take.frames
      .slice(1, lift?.index)
      .filter((frame) => frame.onGround && (frame.index >= ON_TIME || lossOn(take, frame) > 0));
    const stuck = take.frames.some(({ ducked, command }) => ducked && !command.duck);
    const held = paid.filter(({ inDuck }) => inDuck).length;
    const [start, kept] = [frameAt(take, 0).speed, (lift ?? frameAt(take, Infinity)).speed];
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
      take,
      paid,
      lift,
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

  draw({ take, paid }, { box, narrow, now }, { timing }) {
    const [stage, film] = narrow ? splitRows(box, 180, 4) : splitColumns(box, 350, 20);
    const current = frameAt(take, now);
    const length = (frameAt(take, 0).speed * take.frames.length) / 100;
    const view = sideView(stage, {
      across: [-20, length + 18],
      up: narrow ? [-8, 104] : [-26, 150],
      follow: current.x,
    });
    return (
      <>
        <SideScene view={view} take={take}>
          <Ghosts view={view} take={take} frames={[take.frames[0], take.frames.at(-1)]} current={current} />
          <Player
            view={view}
            take={take}
            frame={current}
            label={current.ducked ? 'ducked' : current.onGround ? 'on the ground' : 'in the air'}
          />
          <Trail frames={take.frames} at={({ x, feet }) => view.at(x, feet)} now={now} />
          {paid.map(({ x }) => (
            <Marker at={view.at(x, 0)} tone="loss" size={5} />
          ))}
          <Velocity view={view} frame={current} seconds={0.09} />
        </SideScene>
        <FilmStrip
          box={inset(film, { right: MARGIN, left: narrow ? MARGIN : 0 })}
          take={take}
          now={now}
          timing={timing}
        />
      </>
    );
  },
});
