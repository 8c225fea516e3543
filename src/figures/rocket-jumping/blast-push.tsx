import { arc } from '../../drawing/above.tsx';
import { Arrow } from '../../drawing/arrow.tsx';
import { fixed } from '../../drawing/format.ts';
import { type Point, pointIn, shifted } from '../../drawing/geometry.ts';
import { Handle } from '../../drawing/handle.tsx';
import { Label } from '../../drawing/label.tsx';
import { Headings, panels } from '../../drawing/panels.tsx';
import { Player } from '../../drawing/player.tsx';
import { Area, Line, Marker } from '../../drawing/shapes.tsx';
import { SideScene } from '../../drawing/side-scene.tsx';
import { star } from '../../drawing/star.ts';
import { pinnedView, topView } from '../../drawing/view.ts';
import { tf2 } from '../../movement/games/index.ts';
import { ROCKET } from '../../movement/games/tf2/facts.ts';
import { Recorder } from '../../recording/recorder.ts';
import type { Recording } from '../../recording/recording.ts';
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

const STANCES = [
  { name: 'standing on\nthe ground', airborne: false, ducked: false },
  { name: 'upright\nin the air', airborne: true, ducked: false },
  { name: 'ducked\nin the air', airborne: true, ducked: true },
];

function blasted(
  place: Point,
  stance: { airborne: boolean; ducked: boolean },
): { recording: Recording; lifted: boolean; blast: Blast } {
  const recorder = new Recorder(tf2, blastAt(place, stance));
  const lifted = !recorder.play(2, { msec: TICK, duck: stance.ducked }).onGround;
  const { recording } = recorder;
  return { recording, lifted, blast: shotsOf(recording)[0]?.blast as Blast };
}

export default defineFigure({
  title: 'A blast pushes hardest when you are ducked in the air',
  caption:
    'Drag the blast. The plate is what the rocket hit, and the circle is its reach. On the ground, a blast can be no lower than the floor.',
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
  height: { wide: 380, narrow: 480 },

  compute({ across, up, airborne, ducked }) {
    const { recording, lifted, blast } = blasted([across, up], { airborne, ducked });
    const { strength, damage, radius } = blast;
    return {
      recording,
      blast,
      stances: STANCES.map((stance) => ({ ...stance, ...blasted([across, up], stance) })),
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

  draw({ recording, stances, blast: { frame, at, radius, push, strength, damage } }, { box }) {
    const [stage, lineUp] = panels(box, [
      { weight: 1, stacked: 5 },
      { weight: 1, stacked: 4, heading: 'The push in each stance' },
    ]);
    const compared = stances.map(({ name, airborne, recording: own, blast }, place) => {
      const ground = shifted(pointIn(lineUp, (place + 0.42) / stances.length, 1), 0, -40);
      const view = pinnedView(
        lineUp,
        Math.min((lineUp.height - 64) / 170, lineUp.width / 290),
        [blast.frame.x, blast.frame.feet - (airborne ? 16 : 0)],
        ground,
      );
      const tail = view.at(blast.frame.x + 32, blast.frame.feet - (airborne ? 16 : 0));
      const tip = shifted(tail, 0, (-blast.strength * (lineUp.height - 64)) / 860);
      return (
        <>
          <Line points={[shifted(ground, -40, 0), shifted(ground, 50, 0)]} width={2} />
          <Player view={view} recording={own} frame={blast.frame} />
          <Arrow from={tail} to={tip} tone="gain" width={5} />
          <Label text={fixed(blast.strength)} at={tip} side="above-right" gap={0} size={14} tone="gain" />
          <Label text={name} at={ground} side="below" tone="ink" face="plain" crowded="fixed" />
        </>
      );
    });
    const view = topView(stage, { across: [-175, 175], up: [-145, 165] });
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
        <Headings of={[lineUp]} />
        {compared}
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
