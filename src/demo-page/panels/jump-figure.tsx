import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { clamp, splitRows } from '../../drawing/geometry.ts';
import { Timeline, timelineHeight } from '../../drawing/timeline.tsx';
import { Eyes } from '../../eyes/eyes.tsx';
import type { Game } from '../../movement/game.ts';
import { myMouse } from '../../my-game/stored.ts';
import { PlayButton } from '../../viewer/controls/play-button.tsx';
import { Range } from '../../viewer/controls/range.tsx';
import { usePlayback } from '../../viewer/hooks/use-playback.ts';
import { drawnJumpOf } from '../picture/drawn-jump.ts';
import { FluidPicture, useWidth } from '../picture/fluid-picture.tsx';
import { handStrips } from '../picture/hands.ts';
import { JumpPicture } from '../picture/jump-picture.tsx';
import type { JumpDetail } from '../worker/messages.ts';

interface JumpFigureProps {
  game: Game;
  detail: JumpDetail;
  eyes: boolean;
  onEyes(eyes: boolean): void;
}

/** The figure rests in the strafe that cost most, or else in the middle of the flight. */
function restingFrame({ card, takeOff, costs }: JumpDetail): number {
  const strafe = card.strafes[(costs[0]?.strafe ?? 0) - 1];
  return takeOff + (strafe ? strafe.first + (strafe.frames >> 1) : card.airFrames >> 1);
}

function captionOf({ onMap, card, best }: JumpDetail, eyes: boolean): string {
  const floors = onMap ? '' : ' Without the map, only the floors’ heights are real.';
  if (eyes) return `Your view, keys and mouse, as recorded.${floors}`;
  const dots =
    card.sync === null ? 'Each dot is a frame that the demo kept.' : 'Green frames gained speed, and red ones did not.';
  return `${dots}${best ? ' The ghost strafes perfectly.' : ''}${floors}`;
}

export function JumpFigure({ game, detail, eyes, onEyes }: JumpFigureProps): VNode {
  const drawn = useMemo(() => drawnJumpOf(game, detail), [detail]);
  const { turned, inWorld } = drawn;
  const [frame, setFrame] = useState<number>();
  const playback = usePlayback(turned, setFrame);
  const now = frame ?? restingFrame(detail);
  const [holder, width] = useWidth();
  const strips = handStrips(detail, turned);
  const sceneHeight = Math.round(clamp(0.62 * width, eyes ? 340 : 260, 400));
  const box = { x: 0, y: 0, width, height: sceneHeight + timelineHeight(strips.length) };
  const [scene, timeline] = splitRows(box, sceneHeight);

  function show(wanted: number): void {
    playback.pause();
    setFrame(clamp(Math.round(wanted), 0, turned.last));
  }

  return (
    <figure class="jump-figure">
      <div ref={holder} class="scene">
        {width > 0 && (
          <FluidPicture
            box={box}
            label={`The jump ${eyes ? 'through your eyes' : 'from the side and from above'}, over the keys and the mouse.`}
            input={{ set: (changes) => show(Number(changes['frame'])), dial: () => undefined }}
          >
            {eyes ? (
              <Eyes recording={inWorld} now={now} box={scene} mouse={myMouse()} />
            ) : (
              <JumpPicture box={scene} detail={detail} drawn={drawn} now={now} />
            )}
            <Timeline box={timeline} recording={turned} now={now} strips={strips} />
          </FluidPicture>
        )}
      </div>
      <div class="transport">
        <PlayButton
          playing={playback.playing}
          onClick={() =>
            playback.playing ? playback.pause() : playback.play(frame !== undefined && frame < turned.last ? frame : 0)
          }
        />
        <Range name="frame" aria-label="Frame" min={0} max={turned.last} step={1} value={now} onSlide={show} />
        <button type="button" class="quiet" aria-pressed={eyes} onClick={() => onEyes(!eyes)}>
          Through your eyes
        </button>
      </div>
      <figcaption>{captionOf(detail, eyes)}</figcaption>
    </figure>
  );
}
