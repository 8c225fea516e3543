import { group, least } from 'd3-array';
import { renderToString } from 'preact-render-to-string';
import type { Chart } from '../../drawing/chart.tsx';
import { type Box, clamp, contains, type Point } from '../../drawing/geometry.ts';
import { type PlacedLabel, placeLabels } from '../../drawing/label-layout.ts';
import type { Shape } from '../../drawing/picture.tsx';
import { blankRegistry, type Registry, RegistryContext } from '../../drawing/registry.ts';
import { drawScene, type Evaluation, sceneBox } from '../../figures/evaluate.tsx';
import type { Frame } from '../../recording/frame.ts';
import { frameAt, type Recording } from '../../recording/recording.ts';
import type { Pin } from './words.ts';

/** The things in a drawn scene that a note can be pinned to. Their keys are the same in the wide and the narrow layout. */
export interface Landmarks {
  box: Box;
  recording: Recording;
  /** The panels by kind and number, such as `side1`, `top1` or `chart2`. */
  panels: Map<string, Chart>;
  /** Where the figure's own run is drawn. */
  trails: Registry['trails'];
  /** The labels by their letters. Digits are left out, since they change with the sliders. */
  labels: Map<string, PlacedLabel>;
}

const MOST_IMPLIED_FRAMES = 20_000;

export function landmarksOn(registry: Registry, box: Box, recording: Recording): Landmarks {
  const panels = new Map<string, Chart>();
  for (const [view, kind] of registry.panels) {
    panels.set(kind + ([...panels.keys()].filter((key) => key.startsWith(kind)).length + 1), view);
  }

  const labels = new Map<string, PlacedLabel>();
  const placed = placeLabels(registry.labels, registry.obstacles, box);
  const keyOf = (text: string): string =>
    text
      .toLowerCase()
      .replace(/[^a-z]/g, '')
      .slice(0, 16);
  for (const [key, alike] of group(registry.labels, ({ text }) => keyOf(text))) {
    // Labels that read alike, such as an axis's numbers, could be mistaken for each other in another layout.
    const label = placed.find(({ request }) => request.at === alike[0]?.at && alike.length === 1);
    if (key && label) labels.set(key, label);
  }

  const isOwn = (frame: Frame | undefined): boolean => {
    const own = frame && frameAt(recording, frame.index);
    return !!own && own.x === frame.x && own.y === frame.y && own.z === frame.z;
  };
  const own = registry.trails.filter(({ frames }) => isOwn(frames[0]) && isOwn(frames.at(-1)));
  const dotted = own.filter(({ frames }) => frames.length > 1);
  // A scene without dots still has its player, whose view says where any other frame would be.
  const implied = recording.last > MOST_IMPLIED_FRAMES ? [] : own.slice(0, 1);
  const trails = dotted.length > 0 ? dotted : implied.map(({ at }) => ({ frames: recording.frames, at }));
  return { box, recording, panels, labels, trails };
}

/** Draws a scene only to see what is in it. Preact's hooks cannot be called after this in the same component. */
export function landmarksOf(evaluation: Evaluation, shape: Shape, frame?: number): Landmarks {
  const registry = blankRegistry();
  renderToString(
    <RegistryContext.Provider value={registry}>{drawScene(evaluation, shape, frame)}</RegistryContext.Provider>,
  );
  return landmarksOn(registry, sceneBox(evaluation, shape), evaluation.outcome.recording);
}

/** The landmarks of one layout that the other has too. A new pin is made only to these. */
export function pinnableIn(evaluation: Evaluation, shape: Shape, frame?: number): Landmarks {
  const own = landmarksOf(evaluation, shape, frame);
  const other = landmarksOf(evaluation, shape === 'wide' ? 'narrow' : 'wide', frame);
  // Panels are numbered within their kind, so one more in either layout may shift all of that kind.
  const countLike = (key: string, { panels }: Landmarks): number =>
    [...panels.keys()].filter((each) => each[0] === key[0]).length;
  return {
    ...own,
    panels: new Map([...own.panels].filter(([key]) => countLike(key, own) === countLike(key, other))),
    labels: new Map([...own.labels].filter(([key]) => other.labels.has(key))),
    trails: other.trails.length > 0 ? own.trails : [],
  };
}

/** A point in the picture, or the box of a label. */
export type Target = Box;

/** Where a pin is in this layout, or nothing while it is out of sight. */
export function targetOf(
  pin: Pin | undefined,
  { box, recording, panels, trails, labels }: Landmarks,
): Target | undefined {
  const within = (bounds: Box, [x, y]: Point): Target | undefined =>
    contains(bounds, [x, y], 1) ? { x, y, width: 0, height: 0 } : undefined;
  if (pin?.to === 'label') return labels.get(pin.label)?.box;
  if (pin?.to === 'place') {
    const panel = panels.get(pin.panel);
    return panel && within(panel.box, panel.at(pin.across, pin.up));
  }
  if (!pin || pin.frame > recording.last) return undefined;
  const trail = trails.find(
    ({ frames }) => (frames[0]?.index ?? 0) <= pin.frame && pin.frame <= (frames.at(-1)?.index ?? 0),
  );
  if (!trail) return undefined;
  // A panel clips its trail, so a frame beyond its edge is not on show even if it is inside the picture.
  const home = [...panels.values()].find((panel) => trail.frames.some((frame) => contains(panel.box, trail.at(frame))));
  return within(home?.box ?? box, trail.at(frameAt(recording, pin.frame)));
}

export function nearestIn({ x, y, width, height }: Box, [fromX, fromY]: Point): Point {
  return [clamp(fromX, x, x + width), clamp(fromY, y, y + height)];
}

/** A press this many pixels from a dot or a label means that dot or label. */
const REACH = 9;

/** A place keeps as many decimals as one pixel of its panel needs. */
function rounded(value: number, unitsPerPixel: number): number {
  return Number(value.toFixed(clamp(Math.ceil(-Math.log10(Math.abs(unitsPerPixel))), 0, 6)));
}

/** The pin that a press means: a frame's dot or a label under it, else its place in a panel, else the nearest of those. */
export function pinAt(point: Point, landmarks: Landmarks): Pin | undefined {
  const { trails, labels, panels } = landmarks;
  const distanceTo = ([x, y]: Point): number => Math.hypot(x - point[0], y - point[1]);
  const dots = trails.flatMap(({ frames, at }) => least(frames, (frame) => distanceTo(at(frame))) ?? []);
  const pins: Pin[] = [
    ...dots.map(({ index }): Pin => ({ to: 'frame', frame: index })),
    ...[...labels.keys()].map((label): Pin => ({ to: 'label', label })),
  ];
  const away = (pin: Pin | undefined): number => {
    const target = targetOf(pin, landmarks);
    return target ? distanceTo(nearestIn(target, point)) : Infinity;
  };
  const nearest = least(pins, away);
  // A close-up lies over the panel that it enlarges, and is drawn after it.
  const [panel, view] = [...panels].findLast(([, { box }]) => contains(box, point)) ?? [];
  if (!panel || !view || away(nearest) <= REACH) return nearest;
  const [[across, up], [nextAcross, nextUp]] = [view.worldAt(point), view.worldAt([point[0] + 1, point[1] + 1])];
  return { to: 'place', panel, across: rounded(across, nextAcross - across), up: rounded(up, nextUp - up) };
}
