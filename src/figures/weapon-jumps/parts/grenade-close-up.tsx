import type { VNode } from 'preact';
import { fixed } from '../../../drawing/format.ts';
import { boxBetween } from '../../../drawing/geometry.ts';
import { Label } from '../../../drawing/label.tsx';
import { Line, Marker, Rect } from '../../../drawing/shapes.tsx';
import type { View } from '../../../drawing/view.ts';
import { frameAt } from '../../../recording/recording.ts';
import { CloseUp } from './blast.tsx';
import { type GrenadeRun, LOW_WALL, type Place } from './grenade-run.ts';

interface GrenadeCloseUpProps {
  view: View;
  run: GrenadeRun;
  place: Place;
  /** The frame on show, which is never later than the blast. */
  shown: number;
}

/** The player and the grenade and, if they are apart, the lines along which the blast looks for the player. */
export function GrenadeCloseUp({
  view,
  run: { recording, shots, blast, sights },
  place,
  shown,
}: GrenadeCloseUpProps): VNode {
  const left = blast.frame.time - frameAt(recording, shown).time;
  const [wallFrom, wallTo] = LOW_WALL.box;
  const blocked = sights.findLast(({ clear }) => !clear);
  return (
    <CloseUp
      view={view}
      recording={recording}
      shots={shots}
      now={shown}
      title={left > 0 ? `fuse: ${fixed(left, 2)} s` : 'grenade bursts'}
      missile="grenade"
      pixels={0.25}
      stacked
    >
      {left === 0 &&
        place !== 'over' &&
        sights.map(({ target, end, clear }) => (
          <>
            <Line points={[view.at(...blast.at), view.at(...end)]} tone={clear ? 'ink' : 'loss'} width={1.25} />
            <Line points={[view.at(...end), view.at(...target)]} dashed />
            <Marker at={view.at(...target)} tone={clear ? 'ink' : 'loss'} size={5} />
          </>
        ))}
      {place === 'wall' && (
        <Rect box={boxBetween(view.at(wallFrom[0], 0), view.at(wallTo[0], wallTo[2]))} tone="muted" />
      )}
      {left === 0 && blocked && (
        <Label text="blocked" at={view.at(wallTo[0], wallTo[2] - 14)} side="below-right" tone="loss" bare />
      )}
    </CloseUp>
  );
}
