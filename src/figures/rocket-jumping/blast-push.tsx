import { arc } from '../../drawing/above.tsx';
import { Arrow } from '../../drawing/arrow.tsx';
import { fixed } from '../../drawing/format.ts';
import { type Point, shifted } from '../../drawing/geometry.ts';
import { Handle } from '../../drawing/handle.tsx';
import { Label } from '../../drawing/label.tsx';
import { Player } from '../../drawing/player.tsx';
import { Area, Marker } from '../../drawing/shapes.tsx';
import { SideScene } from '../../drawing/side-scene.tsx';
import { star } from '../../drawing/star.ts';
import { topView } from '../../drawing/view.ts';
import { tf2 } from '../../movement/games/index.ts';
import { ROCKET } from '../../movement/games/tf2/facts.ts';
import { Recorder } from '../../recording/recorder.ts';
import { defineFigure } from '../define.ts';
import { slider, toggle } from '../params.ts';
import { type Blast, shotsOf } from '../weapon-jumps/parts/shots.ts';
import { TICK } from './parts/flight.ts';
import { blastAt } from './parts/placed-blast.ts';

/** The push's arrow reaches where it would take the player in this many seconds. */
const ARROW_SECONDS = 0.12;

function verdictOn({ strength, damage }: Blast, airborne: boolean, lifted: boolean): string {
  if (strength === 0) return `No part of the hull is within ${ROCKET.radius} u of the blast, so nothing happens.`;
  if (airborne) return `In the air you keep the whole push, and it costs ${damage} health.`;
  if (lifted) return `The blast lifts you off the ground, and it costs ${damage} health.`;
  return `It costs ${damage} health, but has too little lift to get you off the ground.`;
}

export default defineFigure({
  title: 'A blast pushes hardest when you are ducked in the air',
  caption:
    'Drag the blast. The small plate is what the rocket hit, and the shaded circle is how far the blast reaches.',
  params: {
    across: slider({
      label: 'Blast in front by',
      unit: 'u',
      min: -160,
      max: 160,
      step: 2,
      default: -40,
      inSettings: true,
    }),
    up: slider({
      label: 'Blast above the feet by',
      unit: 'u',
      min: -130,
      max: 130,
      step: 2,
      default: -22,
      inSettings: true,
    }),
    airborne: toggle({ label: 'In the air', default: true }),
    ducked: toggle({ label: 'Ducked', default: true }),
  },
  games: [tf2],
  height: { wide: 400, narrow: 320 },

  compute({ across, up, airborne, ducked }) {
    const recorder = new Recorder(tf2, blastAt([across, up], { airborne, ducked }));
    const lifted = !recorder.play(2, { msec: TICK, duck: ducked }).onGround;
    const { recording } = recorder;
    const blast = shotsOf(recording)[0]?.blast as Blast;
    const { strength, damage, radius } = blast;
    return {
      recording,
      blast,
      results: {
        push: strength,
        damage,
        radius,
        lifted,
        interval: ROCKET.intervalMsec / 1000,
        leastLift: tf2.ground.maxRise ?? 0,
      },
      headline: {
        label: 'push',
        value: `${fixed(strength)} u/s`,
        tone: 'gain',
        verdict: verdictOn(blast, airborne, lifted),
      },
    };
  },

  draw({ recording, blast: { frame, at, radius, push, strength, damage } }, { box }) {
    const view = topView(box, { across: [-175, 175], up: [-145, 165] });
    const [place, middle] = [view.at(...at), view.at(frame.x, (frame.feet + frame.top) / 2)];
    const pixels = ARROW_SECONDS * view.scale;
    const tip: Point = shifted(middle, push[0] * pixels, -push[1] * pixels);
    return (
      <>
        <SideScene view={view} recording={recording}>
          <Area points={arc(place, radius * view.scale, 0, 360)} tone="wish" opacity={0.09} />
          <Player view={view} recording={recording} frame={frame} />
          <Area points={star(place, 25)} tone="wish" opacity={0.55} />
          <Arrow from={middle} to={tip} tone="gain" width={5} />
          <Marker at={middle} />
        </SideScene>
        {strength > 0 && (
          <>
            <Label text={`push ${fixed(strength)} u/s`} at={tip} side={push[1] < 0 ? 'below' : 'above'} tone="gain" />
            <Label
              text={`−${damage} health`}
              at={view.at(Math.sign(at[0] || 1) * -recording.body.halfWidth, frame.feet + 10)}
              side={at[0] < 0 ? 'right' : 'left'}
              tone="loss"
            />
          </>
        )}
        <Label text="blast" at={place} side={at[0] < 0 ? 'left' : 'right'} gap={28} tone="wish" />
        <Handle
          at={place}
          label="Blast"
          tone="wish"
          across="across"
          up="up"
          valuesAt={(point) => {
            const [across, up] = view.worldAt(point);
            return { across, up };
          }}
        />
      </>
    );
  },
});
