import { distanceInWords } from '../../demos/words.ts';
import { fixed } from '../../drawing/format.ts';
import type { JumpDetail, Summary } from '../worker/messages.ts';

export function titleOf({ card, gap }: JumpDetail): string {
  const { name, rise } = card;
  const height = Math.abs(rise) < 2 ? '' : `, landing ${fixed(Math.abs(rise))} ${rise > 0 ? 'higher' : 'lower'}`;
  return `${name} of ${distanceInWords(card, 2)}${height}${gap?.block ? `, on the ${gap.block} block` : ''}`;
}

function likelyCause({ onMap }: JumpDetail, { takesMap, checksum, complete }: Summary): string {
  if (!complete) return 'With lag, the demo’s positions are partly your game’s own guess.';
  if (onMap) {
    const map = checksum === 'different' ? 'a part of the map that differs, ' : '';
    return `You may have met ${map}a door, a breakable or another player, or a plugin moved you.`;
  }
  if (takesMap) return 'You probably touched a wall, a ceiling or a slope. Drop the map’s .bsp here to replay it.';
  return 'You probably touched a wall or a slope, or the plugin changed your speed.';
}

/** How far the costs can be trusted, or why there are none. */
export function trustIn(detail: JumpDetail, summary: Summary): string {
  const { replay, card, forDistance, turnsCorner, costs } = detail;
  if (card.sync === null)
    return 'The demo lacks frames of this jump, so it cannot be replayed. This is the recorded path.';
  if (!replay) return 'The demo’s numbers for this jump are damaged, so it cannot be replayed.';
  if (replay.partsAt !== undefined) {
    const parting = `Our replay leaves your demo on frame ${replay.partsAt + detail.takeOff}, so it cannot price your mistakes.`;
    return `${parting} ${likelyCause(detail, summary)}`;
  }
  const close = `Replayed within ${fixed(Math.max(0.01, Math.ceil(100 * replay.error) / 100), 2)} units of the demo.`;
  if (!forDistance) return `${close} It began too slowly to be a jump for distance, so there is nothing to price.`;
  if (replay.touched) return `${close} You touched the map in the air, so a change may gain just by missing it.`;
  if (turnsCorner) return `${close} It curves, which we take to be on purpose, so we tried no other path.`;
  return costs.length > 0 ? close : `${close} None of the changes that we tried makes it longer.`;
}
