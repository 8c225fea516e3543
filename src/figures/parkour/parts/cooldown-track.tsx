import type { VNode } from 'preact';
import { fixed } from '../../../drawing/format.ts';
import { type Box, between, boxBetween, type Point } from '../../../drawing/geometry.ts';
import { Handle } from '../../../drawing/handle.tsx';
import { Label } from '../../../drawing/label.tsx';
import { Player } from '../../../drawing/player.tsx';
import { SLIDING } from '../../../drawing/poses.ts';
import { Line, Rect } from '../../../drawing/shapes.tsx';
import { pinnedView } from '../../../drawing/view.ts';
import type { Frame } from '../../../recording/frame.ts';
import { frameAt } from '../../../recording/recording.ts';
import { doing } from './slide-race.tsx';
import { isSliding, LAST_TICK, type SlideRun } from './slide-run.ts';

/** In pixels: the bar that serves as a floor, the room under it for the presses, and that above a player for words. */
const [BAR, UNDER, OVER] = [28, 48, 40];

/** The player on a floor that is a bar of time, divided into the slide, its cooldown and what follows. */
export function CooldownTrack({ box, run, now }: { box: Box; run: SlideRun; now: number }): VNode {
  const { recording, entry, retry, end = entry, rested } = run;
  const { halfWidth, standing } = recording.body;
  const floor = box.y + box.height - BAR - UNDER;
  const scale = Math.min((floor - box.y - OVER) / (standing.top - standing.bottom), box.width / 220);
  const view = pinnedView(box, scale, [-halfWidth, 0], [box.x + 1, floor]);
  // A sliding player's feet reach past the hull.
  const unitsPerFrame = (view.across[1] - 1.5 * halfWidth) / LAST_TICK;
  const barAt = (frame: number, down: number): Point => [view.at(frame * unitsPerFrame, 0)[0], floor + down];
  const stretches = [
    { text: 'slide', from: entry.index, to: end.index, tone: 'ducked' },
    { text: 'cooldown', from: end.index, to: rested + 1, tone: 'loss' },
    { text: 'ready', from: rested + 1, to: view.across[1] / unitsPerFrame, tone: 'gain' },
  ] as const;
  const [current, first] = [frameAt(recording, now), frameAt(recording, Math.round((entry.index + end.index) / 2))];
  const player = (frame: Frame): VNode => (
    <Player
      view={view}
      recording={recording}
      frame={frame}
      x={frame.index * unitsPerFrame}
      pose={isSliding(recording, frame) ? SLIDING : undefined}
      label={`${doing(recording, frame)}\n${fixed(frame.speed)} u/s`}
    />
  );
  const grip = barAt(retry.index, BAR + 13);
  return (
    <>
      <Line
        points={[
          [box.x, floor],
          [box.x + box.width, floor],
        ]}
        width={1.5}
      />
      {stretches.map(({ text, from, to, tone }) => (
        <>
          <Rect box={boxBetween(barAt(from, 0), barAt(to, BAR))} tone={tone} opacity={0.22} />
          <Label
            text={text}
            at={between(barAt(from, 0), barAt(to, BAR))}
            side="centre"
            tone={tone}
            size={14}
            crowded="fixed"
            bare
          />
        </>
      ))}
      {(now - first.index) * unitsPerFrame > 3 * halfWidth && player(first)}
      {player(current)}
      <Label text="↑ duck" at={barAt(entry.index, BAR + 13)} side="right" gap={-4} tone="ink" />
      <Label text="duck again" at={grip} side="below" gap={14} tone="ink" />
      <Handle
        at={grip}
        label="Second press of duck"
        across="again"
        valuesAt={(point) => ({ again: view.worldAt(point)[0] / unitsPerFrame - entry.index })}
      />
    </>
  );
}
