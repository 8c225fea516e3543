import type { VNode } from 'preact';
import { type Box, pointIn, shifted } from '../../drawing/geometry.ts';
import { Label } from '../../drawing/label.tsx';
import { OVERLAY_TONE } from './subject.ts';

/** Says so when a view has left brushes out. */
export function Omitted({ box, drawn, inSight }: { box: Box; drawn: number; inSight: number }): VNode | null {
  const text = `${drawn} of ${inSight} brushes drawn`;
  const at = shifted(pointIn(box, 1, 0), -10, 0);
  return drawn < inSight ? <Label text={text} at={at} side="below-left" face="plain" /> : null;
}

const MOST_NAMED = 4;

/** Says what a comparison lacks. It is part of the picture, so that exports and embeds say it too. */
export function LeftOut({ box, game, lost }: { box: Box; game: string; lost: readonly string[] }): VNode | null {
  const named =
    lost.length > MOST_NAMED ? [...lost.slice(0, MOST_NAMED - 1), `${lost.length - MOST_NAMED + 1} more`] : lost;
  const text = `${game} runs without ${named.join(',\n')}`;
  const at = shifted(pointIn(box, 0, 0), 10, 0);
  return lost.length > 0 ? (
    <Label text={text} short={text.replace(' without ', ' without\n')} at={at} side="below-right" tone={OVERLAY_TONE} />
  ) : null;
}
