import type { VNode } from 'preact';
import { useMemo, useRef } from 'preact/hooks';
import { type Box, clamp, type Point, pointIn, rectanglePath, shifted, splitRows } from '../drawing/geometry.ts';
import { LabelLayer } from '../drawing/label.tsx';
import { PEN } from '../drawing/picture.tsx';
import { Clip, Rect } from '../drawing/shapes.tsx';
import { plus } from '../drawing/solids.ts';
import { fontFamily } from '../drawing/text.ts';
import { type Mouse, USUAL_MOUSE } from '../my-game/my-game.ts';
import { frameAt, type Recording } from '../recording/recording.ts';
import { type Surroundings, surroundingsOf } from '../recording/surroundings.ts';
import { gazeOf } from './gaze.ts';
import { Crosshair, FloorArrows, HeightGauge } from './instruments.tsx';
import { Keyboard } from './keyboard.tsx';
import { directionOf } from './lens.ts';
import { MAT, MouseMat } from './mouse-mat.tsx';
import { sightOf } from './sight.ts';
import type { Geometry } from './surfaces.ts';
import { surveyOf } from './survey.ts';
import { SvgWorld } from './svg-world.tsx';
import { useWebgl } from './use-webgl.ts';

export interface EyesProps {
  /** The run to show, whether simulated or measured. */
  recording: Recording;
  /** The number of the frame on show. */
  now: number;
  box: Box;
  /** Whose mouse the speed in cm/s is for. The picture names its settings. */
  mouse?: Mouse | undefined;
  /** More world than the run's own brushes. It is prepared once, so pass the same object each time. */
  geometry?: Geometry | undefined;
  /** Brushes, movers and missiles to show in place of the run's own. */
  surroundings?: Surroundings | undefined;
  /** Says whose run it is, where there are several. */
  name?: string | undefined;
}

/** The height that the view needs in a figure's two layouts. */
export const EYES_HEIGHT = { wide: 330, narrow: 340 };

const MARGIN = 10;
/** In a narrower box the hands would hide the arrows, so they get a band of their own under the world. */
const LEAST_WIDTH_TO_OVERLAY = 560;
const STEADIED = 'View steadied: this run\nswings it to and fro';

/** A run in first person, with the player's hands, as a part of an SVG picture. */
export function Eyes({
  recording,
  now: wanted,
  box,
  mouse = USUAL_MOUSE,
  geometry,
  surroundings,
  name,
}: EyesProps): VNode {
  const frame = frameAt(recording, Math.round(wanted));
  const now = frame.index;
  const overlaid = box.width >= LEAST_WIDTH_TO_OVERLAY;
  const [view, band] = splitRows(box, overlaid ? box.height : -MAT.height - 8);
  const surroundingsAt = useMemo(() => surroundingsOf({ recording }), [recording, recording.last]);
  const [survey, gaze] = [surveyOf(recording), gazeOf(recording, now)];
  const sight = sightOf(recording, now, gaze, view, surroundings ?? surroundingsAt(now), geometry);
  const opening = useRef<SVGPathElement>(null);
  const paintedBehind = useWebgl(opening, sight);

  const [right, bottom] = shifted(pointIn(box, 1, 1), -MARGIN, overlaid ? -MARGIN : -4);
  const mat = { ...MAT, x: right - MAT.width, y: bottom - MAT.height };
  const radius = clamp(view.height * 0.27, 56, 96);
  const centre: Point = shifted(pointIn(view, 0.5, 1), 0, -0.74 * radius - 4);
  const note = {
    text: [name, gaze.steadied && STEADIED].filter(Boolean).join('\n'),
    at: shifted(pointIn(view, 0, 0), 8, 6),
    side: 'below-right',
    tone: 'ink',
  } as const;
  return (
    <g data-eyes={paintedBehind ? 'webgl' : 'svg'}>
      <path ref={opening} d={rectanglePath(view)} />
      <Clip box={view}>{!paintedBehind && <SvgWorld sight={sight} />}</Clip>
      {sight.tints.map((tint) => (
        <Rect box={view} {...tint} />
      ))}
      <Crosshair at={sight.lens.project(plus(gaze.eye, directionOf(gaze.yaw, gaze.pitch)))} />
      <FloorArrows
        frame={frame}
        yaw={gaze.yaw}
        topSpeed={survey.topSpeed}
        centre={centre}
        radius={radius}
        bounds={view}
        obstacles={[mat]}
      />
      <HeightGauge frame={frame} survey={survey} corner={shifted(pointIn(view, 1, 0), -MARGIN, MARGIN)} />
      {note.text && <LabelLayer labels={[note]} obstacles={[]} bounds={view} />}
      {!overlaid && <Rect box={band} tone="wash" />}
      <Keyboard recording={recording} now={now} corner={[box.x + MARGIN, box.y + box.height - MARGIN]} />
      <MouseMat recording={recording} now={now} gaze={gaze} mouse={mouse} box={mat} />
    </g>
  );
}

/** The same as a picture of its own, which fills the width of the element that it is put in. */
export function EyesPicture({
  width,
  height,
  ...props
}: Omit<EyesProps, 'box'> & Pick<Box, 'width' | 'height'>): VNode {
  return (
    <div style="position:relative">
      <svg
        viewBox={`0 0 ${width} ${height}`}
        style="position:relative;display:block;width:100%"
        role="img"
        aria-label="The run through the player's eyes, with their keys and mouse"
        font-family={fontFamily('plain')}
        {...PEN}
      >
        <Eyes {...props} box={{ x: 0, y: 0, width, height }} />
      </svg>
    </div>
  );
}
