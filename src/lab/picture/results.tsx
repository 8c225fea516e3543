import type { VNode } from 'preact';
import { brief, count, fixed } from '../../drawing/format.ts';
import type { Box, Point } from '../../drawing/geometry.ts';
import { Label } from '../../drawing/label.tsx';
import type { Tone } from '../../drawing/palette.ts';
import { textWidth } from '../../drawing/text.ts';
import type { Run } from '../../movement/run.ts';
import { frameAt, type Recording } from '../../recording/recording.ts';
import { jumpSpans, longestJump } from '../replay/jumps.ts';
import { extent } from '../replay/thin.ts';
import type { Staging } from './staging.ts';
import { OVERLAY_TONE } from './subject.ts';
import { isWhole, titleOf } from './words.ts';

/** A run's name, and two lines that say how it went. */
export interface Result {
  name: string;
  lines: readonly [string, string];
  tone: Tone;
}

function linesOf(recording: Recording): Result['lines'] {
  const jump = longestJump(recording);
  if (!jump) {
    const top = extent(recording.column('speed'), [0, recording.last])[1];
    const end = frameAt(recording, recording.last);
    return [`No whole jump in ${brief(end.time)} s`, `top speed ${fixed(top, 1)} · ends at ${fixed(end.speed, 1)} u/s`];
  }
  const { distance, rise, prestrafe, maxSpeed, strafes, sync } = jump;
  const jumps = jumpSpans(recording).length;
  const landing = rise ? `, landing ${brief(Math.abs(rise), 0)} u ${rise > 0 ? 'higher' : 'lower'}` : '';
  const strafing = strafes > 0 ? `${count(strafes, 'strafe')} · sync ${fixed(100 * sync)}%` : 'no strafes';
  return [
    `${jumps > 1 ? `Longest of ${jumps} jumps` : 'Jump'}: ${fixed(distance, 1)} u${landing}`,
    `pre ${fixed(prestrafe, 1)} · max ${fixed(maxSpeed, 1)} · ${strafing}`,
  ];
}

/** The results that the picture prints: always beside another run, and otherwise on request. */
export function resultsOf({ replays, comparison, look }: Staging, run: Run): Result[] {
  if (comparison?.kind !== 'run' && look.stats === 'off') return [];
  return replays.map(({ recording }, index) => {
    const title = titleOf(index === 0 ? run : (comparison?.run ?? run));
    const game = recording.game.name;
    const isOneGame = replays.every((each) => each.recording.game === recording.game);
    return {
      name: comparison?.kind !== 'run' ? game : isOneGame ? title : `${game}: ${title}`,
      lines: isWhole({ replays }) ? linesOf(recording) : ['…', ''],
      tone: index === 0 ? 'velocity' : OVERLAY_TONE,
    };
  });
}

const [LINE, ENTRY, MARGIN] = [16, 54, 14];

export function resultsHeight(results: readonly Result[], narrow: boolean): number {
  return ENTRY * (narrow ? results.length : Math.min(1, results.length));
}

function cutToFit(text: string, width: number): string {
  const letters = [...text];
  if (textWidth(text, 'bold') <= width) return text;
  while (letters.length > 0 && textWidth(`${letters.join('')}…`, 'bold') > width) letters.pop();
  return `${letters.join('')}…`;
}

export function Results({ box, results, narrow }: { box: Box; results: readonly Result[]; narrow: boolean }): VNode {
  const width = (box.width - MARGIN) / (narrow ? 1 : results.length);
  const text = { side: 'right', gap: 0, crowded: 'fixed', bare: true } as const;
  function entry({ name, lines, tone }: Result, index: number): VNode {
    const [x, y] = [box.x + MARGIN + (narrow ? 0 : index * width), box.y + (narrow ? index * ENTRY : 0)];
    const at = (line: number): Point => [x, y + (line + 1) * LINE];
    return (
      <>
        <Label text={cutToFit(name, width - MARGIN)} at={at(0)} tone={tone} {...text} />
        <Label text={lines[0]} at={at(1)} tone="ink" {...text} />
        <Label text={lines[1]} at={at(2)} face="plain" {...text} />
      </>
    );
  }
  return <>{results.map(entry)}</>;
}
