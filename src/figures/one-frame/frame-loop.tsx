import type { VNode } from 'preact';
import { Arrow } from '../../drawing/arrow.tsx';
import { brief, count, fixed } from '../../drawing/format.ts';
import { type Box, inset, pointIn, shifted, splitRows } from '../../drawing/geometry.ts';
import { DragArea } from '../../drawing/handle.tsx';
import { Label } from '../../drawing/label.tsx';
import type { Tone } from '../../drawing/palette.ts';
import { Player, Velocity } from '../../drawing/player.tsx';
import { Rect } from '../../drawing/shapes.tsx';
import { Ghosts, SideScene } from '../../drawing/side-scene.tsx';
import { Trail } from '../../drawing/trail.tsx';
import { sideView } from '../../drawing/view.ts';
import { frameByX } from '../../recording/alongside.ts';
import { flightsOf } from '../../recording/flights.ts';
import type { Frame } from '../../recording/frame.ts';
import { frameAt } from '../../recording/recording.ts';
import { anyGame } from '../any-game.ts';
import { frameLength } from '../common-params.ts';
import { defineFigure } from '../define.ts';
import { playHop } from './parts/hop-run.ts';

/** The most that the three cards take together, in pixels. */
const CARDS_WIDTH = 600;

interface CardProps {
  box: Box;
  title: string;
  tone: Tone;
  entries: Record<string, string>;
}

function Card({ box, title, tone, entries }: CardProps): VNode {
  const text = { gap: 0, crowded: 'fixed', bare: true } as const;
  const margin = box.width > 150 ? 14 : 5;
  const [left, right] = [shifted(pointIn(box, 0, 0), margin, 26), shifted(pointIn(box, 1, 0), -margin, 26)];
  return (
    <>
      <Rect box={box} tone={tone} opacity={0.09} radius={7} />
      <Label text={title} at={shifted(left, 0, -3)} side="above-right" tone={tone} {...text} />
      <Label text={Object.keys(entries).join('\n')} at={left} side="below-right" face="plain" {...text} />
      <Label text={Object.values(entries).join('\n')} at={right} side="below-left" face="number" tone="ink" {...text} />
    </>
  );
}

function stateOf({ x, feet, vx, vz, onGround }: Frame): Record<string, string> {
  return {
    along: fixed(x, 1),
    feet: fixed(feet, 1),
    forward: fixed(vx, 1),
    up: fixed(vz, 1),
    ground: onGround ? 'yes' : 'no',
  };
}

function commandOf({ command: { msec, jump } }: Frame): Record<string, string> {
  return { move: 'W', jump: jump ? 'held' : '–', duck: '–', view: '0°', length: `${brief(msec, 1)} ms` };
}

export default defineFigure({
  title: 'The game works out each frame from the last, and your keys',
  caption: 'Each dot is a frame. Positions are in units, and the forward and upward speeds in units per second.',
  params: { msec: frameLength({ min: 4, max: 50, inSettings: false }), game: anyGame() },
  notCs2: true,
  height: { wide: 374, narrow: 335 },

  compute({ game, msec }) {
    const { recording, moments } = playHop(game, msec);
    const { height = 0, frames = 0 } = flightsOf(recording)[0] ?? {};
    const played = recording.frames.length - 1;
    return {
      recording,
      jump: moments.jump,
      focus: moments.air.index,
      results: {
        ...game.defaults,
        frames: played,
        height,
        airFrames: frames,
        launch: moments.jump.vz,
        firstSpeed: frameAt(recording, 1).vx,
      },
      headline: {
        label: 'height of the jump',
        value: `${fixed(height, 2)} u`,
        verdict: `The run is ${count(played, 'frame')} of ${brief(msec)} ms. Each is worked out from the one before.`,
      },
    };
  },

  draw({ recording, jump }, { box, now }) {
    const [stage, strip] = splitRows(box, -130);
    const current = frameAt(recording, now);
    const next = frameAt(recording, Math.max(1, now));
    const furthest = Math.max(400, frameAt(recording, Infinity).x + 24);
    const view = sideView(stage, {
      across: [-30, furthest],
      up: [-8, 140],
      follow: current.x,
    });
    const margin = Math.max(2, (strip.width - CARDS_WIDTH) / 2);
    const cards = inset(strip, { top: 8, bottom: 8, left: margin, right: margin });
    const gap = Math.max(14, cards.width / 8 - 28);
    const width = (cards.width - 2 * gap) / 3;
    const card = (place: number): Box => ({ ...cards, x: cards.x + place * (width + gap), width });
    const [plus, leadsTo] = [0, 1].map((place) => shifted(pointIn(card(place), 1, 0.5), gap / 2, 0));
    const nearestFrame = (x: number): number => Math.max(0, frameByX(recording, x));
    return (
      <>
        <SideScene view={view} recording={recording}>
          <Ghosts
            view={view}
            recording={recording}
            frames={[recording.frames[0], jump, recording.frames.at(-1)]}
            current={current}
          />
          <Player view={view} recording={recording} frame={current} label={`frame ${now}`} />
          <Trail frames={recording.frames} at={({ x, z }) => view.at(x, z)} now={now} />
          <Velocity view={view} frame={current} />
        </SideScene>
        {/* A drag would chase a scene that pans. */}
        {view.box.width / view.scale > furthest && (
          <DragArea box={stage} cursor="ew-resize" valuesAt={(at) => ({ frame: nearestFrame(view.worldAt(at)[0]) })} />
        )}
        <Card
          box={card(0)}
          title={`state ${next.index - 1}`}
          tone="standing"
          entries={stateOf(frameAt(recording, next.index - 1))}
        />
        <Card box={card(1)} title="command" tone="wish" entries={commandOf(next)} />
        <Card box={card(2)} title={`state ${next.index}`} tone="velocity" entries={stateOf(next)} />
        {plus && <Label text="+" at={plus} side="centre" size={Math.min(22, gap)} tone="ink" crowded="fixed" bare />}
        {leadsTo && (
          <Arrow from={shifted(leadsTo, -0.35 * gap, 0)} to={shifted(leadsTo, 0.35 * gap, 0)} tone="ink" width={2} />
        )}
      </>
    );
  },
});
