import type { VNode } from 'preact';
import { ChoiceControl } from '../../viewer/controls/choice-control.tsx';
import type { Editor } from '../editor.ts';
import { LOOK, windowAround, windowOf } from '../picture/look.ts';
import { Button } from './fields.tsx';

const ZOOM_STEP = 1.5;
const FEWEST_FRAMES = 10;

/** This bar picks the view, and how much of the world and of the timeline it takes in. */
export function ViewBar({ editor: { look, recording, now, set } }: { editor: Editor }): VNode {
  const [first, last] = windowOf(look, recording.last);
  const showFrames = (length: number): void => set(windowAround(now, Math.max(FEWEST_FRAMES, length), recording.last));
  return (
    <div class="view-bar">
      <ChoiceControl
        id="lab-scene"
        name="scene"
        param={LOOK.scene}
        value={look.scene}
        onPick={(scene) => set({ scene })}
      />
      {look.scene !== 'eyes' && (
        <div class="zoom">
          <span>View</span>
          <Button label="−" name="Zoom out" onClick={() => set({ zoom: look.zoom / ZOOM_STEP })} />
          <Button label="+" name="Zoom in" onClick={() => set({ zoom: look.zoom * ZOOM_STEP })} />
          <Button label="Fit" onClick={() => set({ zoom: 1, panx: 0, pany: 0, panz: 0 })} />
        </div>
      )}
      <div class="zoom">
        <span>Time</span>
        <Button label="−" name="Show more frames" onClick={() => showFrames((last - first) * 3)} />
        <Button label="+" name="Show fewer frames" onClick={() => showFrames((last - first) / 3)} />
        <Button label="All" name="Show all frames" onClick={() => showFrames(Infinity)} />
      </div>
    </div>
  );
}
