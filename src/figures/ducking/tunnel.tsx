import { Arrow, Dimension } from '../../drawing/arrow.tsx';
import { brief, count } from '../../drawing/format.ts';
import { boxAround, boxBetween, type Point } from '../../drawing/geometry.ts';
import { Handle } from '../../drawing/handle.tsx';
import { KeepClear, Label } from '../../drawing/label.tsx';
import type { Tone } from '../../drawing/palette.ts';
import { Player } from '../../drawing/player.tsx';
import { Marker, Rect } from '../../drawing/shapes.tsx';
import { Ghosts, SideScene, withTimeline } from '../../drawing/side-scene.tsx';
import { HULL_STRIP, KEYS_STRIP, Timeline } from '../../drawing/timeline.tsx';
import { Trail } from '../../drawing/trail.tsx';
import { sideView } from '../../drawing/view.ts';
import { DUCK_DROP } from '../../movement/games/goldsrc/facts.ts';
import { cs16, halfLife } from '../../movement/games/index.ts';
import { flightsOf } from '../../recording/flights.ts';
import type { Frame } from '../../recording/frame.ts';
import { frameAt } from '../../recording/recording.ts';
import { frameLength } from '../common-params.ts';
import { defineFigure } from '../define.ts';
import { choice, gameSwitch, slider } from '../params.ts';
import { ACTIONS, type Fate, runTunnel, TUNNEL_LENGTH, type TunnelRun } from './parts/tunnel-run.ts';

const [LOWEST, HIGHEST] = [36, 92];
const STRIPS = [KEYS_STRIP, HULL_STRIP];

const FATES: Record<Fate, { name: string; tone: Tone; success: boolean; tell(run: TunnelRun): string }> = {
  blocked: {
    name: 'blocked',
    tone: 'loss',
    success: false,
    tell: ({ moment }) =>
      `A box ${brief(moment.top - moment.feet)} u tall rests just above the floor, and does not fit.`,
  },
  passes: {
    name: 'fits',
    tone: 'gain',
    success: true,
    tell: ({ moment }) => `The box fits under the roof, and goes through at ${brief(moment.speed, 0)} u/s.`,
  },
  stuck: {
    name: 'delayed',
    tone: 'in-duck',
    success: false,
    tell: ({ moment }) => `No room for the lift, so it waits for the exit. You go on at ${brief(moment.speed, 0)} u/s.`,
  },
  freed: {
    name: 'freed',
    tone: 'ducked',
    success: true,
    tell: ({ stuckFrames }) =>
      `The lift waits for ${count(stuckFrames, 'frame')}, and then you are freed under the roof.`,
  },
  pops: {
    name: 'lifted',
    tone: 'gain',
    success: true,
    tell: () => 'There is room for the lift, so the tap works as it does in the open.',
  },
  bumps: {
    name: 'no jump',
    tone: 'in-duck',
    success: false,
    tell: () => 'The tall box hits the roof on the jump’s first frame, and stays on the ground.',
  },
  rises: {
    name: 'jumps',
    tone: 'gain',
    success: true,
    tell: ({ rise }) => `The jump gets off the ground, and rises ${brief(rise)} u.`,
  },
};

/** A stretch of whole-numbered ceilings that all end the same way. */
interface Band {
  fate: Fate;
  from: number;
  to: number;
}

/** The lowest and highest bands go on beyond the slider's track. */
function roofsOf({ from, to }: Band): string {
  if (from === LOWEST) return `any roof up to ${to} u`;
  if (to === HIGHEST) return `any roof from ${from} u`;
  return `a roof of ${from === to ? from : `${from} to ${to}`} u`;
}

export default defineFigure({
  title: 'Under a low roof, the lift from a duck tap has to wait',
  caption: 'The dots follow the centre of the box. Drag the roof.',
  params: {
    ceiling: slider({
      label: 'Ceiling',
      unit: 'u',
      min: LOWEST,
      max: HIGHEST,
      limits: [20, 160],
      step: 1,
      default: 84,
    }),
    action: choice({ label: 'In the tunnel', options: ACTIONS }),
    game: gameSwitch(halfLife, cs16),
    msec: frameLength({ min: 2 }),
  },
  height: { wide: 356, narrow: 286 },

  sweep: {
    uses: ['game', 'action', 'msec'],
    *run(course) {
      const bands: Band[] = [];
      for (let ceiling = LOWEST; ceiling <= HIGHEST; ceiling++) {
        const { fate } = runTunnel(course, ceiling);
        const open = bands.at(-1);
        if (open?.fate === fate) open.to = ceiling;
        else bands.push({ fate, from: ceiling, to: ceiling });
        yield (ceiling - LOWEST) / (HIGHEST - LOWEST);
      }
      return bands;
    },
  },

  compute({ ceiling, ...course }, bands) {
    const run = runTunnel(course, ceiling);
    const { recording, fate, moment, rise } = run;
    const { name, tone, success, tell } = FATES[fate];
    const band = bands.find((each) => each.fate === fate);
    return {
      recording,
      focus: moment.index,
      results: {
        fate,
        rise,
        slowest: Math.min(...recording.frames.map(({ speed }) => speed)),
        from: band?.from ?? NaN,
        to: band?.to ?? NaN,
      },
      headline: {
        label: band ? roofsOf(band) : `a roof of ${brief(ceiling)} u`,
        value: name,
        tone,
        success,
        verdict: tell(run),
      },
    };
  },

  draw({ recording }, { box, now }, { ceiling }) {
    const [stage, strips] = withTimeline(box, STRIPS.length);
    const current = frameAt(recording, now);
    const view = sideView(stage, {
      across: [-62, 205],
      up: [-7, Math.max(HIGHEST, ceiling) + 16],
      follow: current.x + 12,
    });
    const originAt = ({ x, z }: Frame): Point => view.at(x, z);
    const exitPop = flightsOf(recording).find(({ takeOff }) => takeOff.x > TUNNEL_LENGTH)?.takeOff;
    const rulerX = Math.min(Math.max(4, view.across[0] + 6), TUNNEL_LENGTH - 4);
    const gripX = Math.min(TUNNEL_LENGTH, view.across[1]) - 12;
    const { halfWidth } = recording.body;
    const waiting = current.inDuck && current.onGround && !current.command.duck;
    const lifted = current.top + DUCK_DROP;
    return (
      <>
        <SideScene view={view} recording={recording}>
          <Ghosts
            view={view}
            recording={recording}
            frames={[exitPop, recording.frames[0]]}
            current={current}
            labelOf={(frame) => (frame === exitPop ? 'lifted at last' : undefined)}
          />
          {waiting && lifted > ceiling - 1 && (
            <>
              <Rect
                box={boxBetween(view.at(current.x - halfWidth, current.top), view.at(current.x + halfWidth, lifted))}
                tone="loss"
                opacity={0.25}
              />
              <Arrow from={view.at(current.x, current.top)} to={view.at(current.x, lifted)} tone="loss" width={3} />
              <Label text="no room to lift" at={view.at(current.x, lifted)} tone="loss" bare />
            </>
          )}
          <Player view={view} recording={recording} frame={current} />
          <Trail frames={recording.frames} at={originAt} now={now} />
          <Marker at={originAt(current)} />
        </SideScene>
        <KeepClear box={boxAround(view.at(rulerX, frameAt(recording, 0).z), 90, 28)} />
        <Dimension
          from={view.at(rulerX, 0)}
          to={view.at(rulerX, ceiling)}
          text={`${brief(ceiling)} u`}
          side={current.x > rulerX && current.x < rulerX + 38 ? 'left' : 'right'}
        />
        <Handle
          at={view.at(gripX, ceiling + 7)}
          label="Ceiling"
          up="ceiling"
          valuesAt={(point) => ({ ceiling: view.worldAt(point)[1] - 7 })}
        />
        <Timeline box={strips} recording={recording} now={now} strips={STRIPS} />
      </>
    );
  },
});
