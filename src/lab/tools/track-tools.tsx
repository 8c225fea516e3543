import type { VNode } from 'preact';
import { type Box, boxBetween, clamp, type Point } from '../../drawing/geometry.ts';
import { colour } from '../../drawing/palette.ts';
import { frameUnder, type Track } from '../../drawing/timeline.tsx';
import { frameAt } from '../../recording/recording.ts';
import { type Span, turnView } from '../edit/commands.ts';
import { isHeld, type Key, paintKey } from '../edit/keys.ts';
import { useEditor } from '../editor.ts';
import { LANE_PADDING } from '../picture/lane.tsx';
import { Surface } from './surface.tsx';

interface ToolProps {
  track: Track;
  box: Box;
}

/** Frame 0 is the start, and has no command to edit. */
function frameAtPoint(track: Track, [x]: Point): number {
  return clamp(Math.round(frameUnder(track, x)), Math.max(1, track.first), track.last);
}

function spanBetween(track: Track, from: Point, to: Point): Span {
  const frames = [frameAtPoint(track, from), frameAtPoint(track, to)];
  return [Math.min(...frames), Math.max(...frames)];
}

export function SelectTool({ track, box }: ToolProps): VNode | null {
  const editor = useEditor();
  if (!editor) return null;
  const grab = (start: Point) => (point: Point) => {
    editor.select({ span: spanBetween(track, start, point), tab: 'input' });
    editor.set({ frame: frameAtPoint(track, point) });
  };
  return <Surface box={box} name="select" cursor="text" grab={grab} />;
}

/** A stroke that starts on an empty frame presses the key, and one that starts on a held frame releases it. */
export function KeyTool({ track, box, name }: ToolProps & { name: Key }): VNode | null {
  const editor = useEditor();
  if (!editor) return null;
  const { recording, edit, select } = editor;
  function grab(start: Point): (point: Point) => void {
    const down = !isHeld(frameAt(recording, frameAtPoint(track, start)).command, name);
    return (point) => {
      const span = spanBetween(track, start, point);
      edit((run) => ({ ...run, commands: paintKey(run.commands, span, name, down, recording.game) }));
      select({ span, tab: 'input' });
    };
  }
  return <Surface box={box} name={name} cursor="cell" grab={grab} />;
}

/** A pixel is worth about ten degrees. The panel takes exact angles. */
const YAW_STEP = 5;

/** A stroke is a steady turn from where it starts to where it ends. */
export function YawTool({ track, box }: ToolProps): VNode | null {
  const editor = useEditor();
  if (!editor) return null;
  function yawAt([, y]: Point): number {
    const share = clamp((y - box.y - LANE_PADDING) / (box.height - 2 * LANE_PADDING), 0, 1);
    return Math.round((180 - 360 * share) / YAW_STEP) * YAW_STEP;
  }
  const grab = (start: Point) => (point: Point) => {
    const span = spanBetween(track, start, point);
    const [from, to] = start[0] <= point[0] ? [start, point] : [point, start];
    editor.edit((run) => ({ ...run, commands: turnView(run.commands, span, yawAt(from), yawAt(to)) }));
    editor.select({ span, tab: 'input' });
  };
  return <Surface box={box} name="yaw" cursor="crosshair" grab={grab} />;
}

export function Selection({ track, top, bottom }: { track: Track; top: number; bottom: number }): VNode | null {
  const editor = useEditor();
  if (editor?.tab !== 'input') return null;
  const [first, last] = [Math.max(editor.span[0], track.first), Math.min(editor.span[1], track.last)];
  // The whole run counts as selected until the reader picks frames, and needs no highlight.
  if (first > last || editor.span[1] - editor.span[0] + 1 === editor.recording.last) return null;
  const box = boxBetween([track.xOf(first - 0.5), top], [track.xOf(last + 0.5), bottom]);
  const tone = colour('wish');
  return <rect {...box} rx="2" fill={tone} fill-opacity="0.05" stroke={tone} pointer-events="none" />;
}
