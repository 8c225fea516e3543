import type { VNode } from 'preact';
import { fixed, signed } from '../../drawing/format.ts';
import { boxBetween, inset, type Point, splitRows } from '../../drawing/geometry.ts';
import { Handle } from '../../drawing/handle.tsx';
import { Label } from '../../drawing/label.tsx';
import { RunwayPlayer } from '../../drawing/runway.tsx';
import { Line, Rect } from '../../drawing/shapes.tsx';
import { halfLife, source } from '../../movement/games/index.ts';
import { type Flight, flightsOf } from '../../recording/flights.ts';
import { apexOf, type Frame } from '../../recording/frame.ts';
import { Recorder } from '../../recording/recorder.ts';
import { frameAt } from '../../recording/recording.ts';
import { hopping, timedJumps } from '../../techniques/hop.ts';
import { bestStrafer, swaying } from '../../techniques/strafe.ts';
import { frameLength, UNSPLIT_FRAMES } from '../common-params.ts';
import { defineFigure } from '../define.ts';
import { gameSwitch, slider } from '../params.ts';
import { runSpeedOn, SERVER_SETUP, serverSettings } from '../server-setup.ts';
import { uncappedFloor } from './parts/games.ts';
import { framesForLine } from './parts/landings.ts';

const MOST_HOPS = 8;
/** The gain that fills the height of the blocks, in u/s, unless a hop gains more. */
const MOST_GAIN = 110;
/** This many units reach from the floor to above the player's head at the top of a hop. */
const SCENE_HEIGHT = 136;

interface Hop extends Flight {
  /** The speeds before and after it. */
  from: number;
  to: number;
}

/** A hop's gain as the difference of its printed speeds, so that the picture's numbers add up. */
function shownGain({ from, to }: Hop): number {
  return Math.round(to) - Math.round(from);
}

export default defineFigure({
  title: 'Each hop goes further than the last, but adds less speed',
  caption: 'Perfect hops and strafes, with no cap. Each block is as wide as its hop, and as tall as the speed gained.',
  params: {
    hops: slider({ label: 'Hops', unit: '', min: 1, max: MOST_HOPS, step: 1, whole: true, default: 6, tone: 'gain' }),
    game: gameSwitch(source, halfLife),
    msec: frameLength({ min: 7, max: 16, limits: UNSPLIT_FRAMES }),
    server: SERVER_SETUP,
  },
  height: { wide: 340, narrow: 280 },

  compute({ game, hops, msec, server }) {
    const start = runSpeedOn(game, server);
    const recorder = new Recorder(game, uncappedFloor(game, start, serverSettings(game, server)));
    const pilot = hopping(timedJumps(), bestStrafer({ game, msec, keys: 'side' }, swaying(8)));
    for (let hop = 0; hop < MOST_HOPS; hop++)
      recorder.play(
        1000,
        () => pilot(recorder.simulation),
        ({ onGround }) => onGround,
      );
    const { recording } = recorder;
    const all = flightsOf(recording).map(
      (flight): Hop => ({
        ...flight,
        from: frameAt(recording, flight.takeOff.index - 1).speed,
        to: flight.landing.speed,
      }),
    );
    const [first, last] = [all[0], all[hops - 1]] as [Hop, Hop];
    const gain = last.to - last.from;
    return {
      recording,
      all,
      results: { start, speed: last.to, gain, area: last.to ** 2 - last.from ** 2 },
      headline: {
        label: `hop ${hops} gains`,
        value: `${signed(shownGain(last))} u/s`,
        tone: 'gain',
        verdict:
          hops === 1
            ? `The first hop takes you from ${fixed(first.from)} to ${fixed(first.to)} u/s.`
            : `From ${fixed(last.from)} u/s, the same strafing adds ${fixed((100 * shownGain(last)) / shownGain(first))}% of the first hop’s gain.`,
      },
    };
  },

  table: ({ all }) => ({
    columns: ['hop', 'speed before', 'speed after', 'gain', 'area'],
    rows: all.map(({ from, to }, hop) => [hop + 1, from, to, to - from, to ** 2 - from ** 2]),
  }),

  draw({ recording, all }, { box }, { hops }) {
    const [stage, blocks] = splitRows(inset(box, { left: 22, right: 22, bottom: 26 }), 0.52 * box.height, 46);
    const [floor, base] = [stage.y + stage.height, blocks.y + blocks.height];
    // The floor is squeezed to fit, and the player keeps their shape.
    const [along, scale] = [stage.width / frameAt(recording, Infinity).x, stage.height / SCENE_HEIGHT];
    const xOf = ({ x }: Frame): number => stage.x + x * along;
    const most = Math.max(MOST_GAIN, ...all.map(({ from, to }) => to - from));
    const middleOf = ({ takeOff, landing }: Hop): number => (xOf(takeOff) + xOf(landing)) / 2;
    const framesOf = ({ takeOff, landing }: Hop): Frame[] =>
      recording.frames.slice(takeOff.index - 1, landing.index + 1);
    const chosen = all[hops - 1] as Hop;
    const apex = apexOf(framesOf(chosen));

    function drawHop(hop: Hop, index: number): VNode {
      const { takeOff, landing, from, to } = hop;
      const top = base - (blocks.height * (to - from)) / most;
      const done = index < hops;
      const path = [...framesForLine(framesOf(hop)), landing].map(
        (frame): Point => [xOf(frame), floor - frame.feet * scale],
      );
      return (
        <>
          <Line points={path} tone={done ? 'velocity' : 'muted'} width={done ? 2.5 : 1} dashed={!done} />
          <Rect
            box={boxBetween([xOf(takeOff) + 1, top], [xOf(landing) - 1, base])}
            tone="gain"
            opacity={hop === chosen ? 0.85 : done ? 0.4 : 0.1}
            radius={2}
          />
          {done && (
            <>
              <Label text={signed(shownGain(hop))} at={[middleOf(hop), top]} gap={2} tone="gain" crowded="hide" bare />
              <Label text={fixed(to)} at={[xOf(landing), floor]} side="below" tone="velocity" crowded="hide" bare />
            </>
          )}
        </>
      );
    }

    return (
      <>
        <Rect box={{ ...box, y: floor, height: 24 }} tone="solid" opacity={0.6} />
        {all.map(drawHop)}
        <RunwayPlayer over={[xOf(apex), floor]} scale={scale} recording={recording} frame={apex} tone="velocity" />
        <Label text="speed gained, in u/s" at={[blocks.x + blocks.width, blocks.y]} side="left" gap={0} tone="gain" />
        <Handle
          at={[middleOf(chosen), base + 8]}
          label="Number of hops"
          tone="gain"
          across="hops"
          valuesAt={([x]) => ({ hops: 1 + all.slice(1).filter(({ takeOff }) => xOf(takeOff) < x).length })}
        />
      </>
    );
  },
});
