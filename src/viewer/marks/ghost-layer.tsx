import type { ComponentChildren, VNode } from 'preact';
import { PlayerAbove } from '../../drawing/above.tsx';
import { type Box, inset, type Point } from '../../drawing/geometry.ts';
import { MARGIN } from '../../drawing/headline.tsx';
import { LabelLayer } from '../../drawing/label.tsx';
import { SHAPES, type Shape } from '../../drawing/picture.tsx';
import { Player } from '../../drawing/player.tsx';
import { blankRegistry, RegistryContext, useRegistry } from '../../drawing/registry.ts';
import { Clip, Dots, Line } from '../../drawing/shapes.tsx';
import { textWidth } from '../../drawing/text.ts';
import type { View } from '../../drawing/view.ts';
import { drawScene, type Evaluation, runsOverTime, sceneBox, shownFrame } from '../../figures/evaluate.tsx';
import { frameAlongside } from '../../recording/alongside.ts';
import { frameAt, frameByTime } from '../../recording/recording.ts';
import { Text } from '../export/text.tsx';
import { type Ghost, nameBeside, pathsIn, type WorldPath } from './ghost.ts';
import type { Landmarks } from './landmarks.tsx';
import { wrapWords } from './wrap-words.ts';

/** A ghost is laid over the scene if its path is drawn to scale in both layouts. Any other has a scene of its own. */
export function isOverlaid({ evaluation, paths }: Ghost): boolean {
  return runsOverTime(evaluation) && paths.wide.size > 0 && paths.narrow.size > 0;
}

export interface Overlay {
  key: string;
  view: View;
  path: WorldPath;
  points: Point[];
}

/** The ghost's paths through the live scene's own views, so that both runs have one scale. */
export function overlaysOn(landmarks: Landmarks, ghost: Ghost, shape: Shape): Overlay[] {
  if (!isOverlaid(ghost)) return [];
  const toScale = pathsIn(landmarks);
  return [...ghost.paths[shape]].flatMap(([key, path]) => {
    const view = toScale.has(key) && (landmarks.panels.get(key) as View);
    return view ? { key, view, path, points: [...path.values()].map((place) => view.at(...place)) } : [];
  });
}

interface GhostProps {
  ghost: Ghost;
  live: Evaluation;
  now: number;
}

export function GhostPaths({ overlays, ghost, live, now }: GhostProps & { overlays: Overlay[] }): VNode {
  const { recording } = ghost.evaluation.outcome;
  const frame = frameAlongside(recording, frameAt(live.outcome.recording, now));
  return (
    <g data-ghost pointer-events="none">
      {overlays.map(({ key, view, path, points }) => {
        const place = runsOverTime(live) && path.get(frame.index);
        const player = { view, recording, frame, tone: 'ghost', ghost: true } as const;
        return (
          <Clip box={view.box}>
            {place && (key.startsWith('top') ? <PlayerAbove {...player} /> : <Player {...player} x={place[0]} />)}
            <Line points={points} tone="ghost" width={1.75} />
            <Dots points={points.slice(-1)} tone="ghost" size={6} />
          </Clip>
        );
      })}
    </g>
  );
}

const LINE = 17;
const KEY_WIDTH = 30;

interface Row {
  isGhost: boolean;
  value: string;
  name: string[];
  verdict: string[];
}

function rowOf(run: Evaluation, other: Evaluation, isGhost: boolean, shape: Shape): Row {
  const { label, value, verdict } = run.outcome.headline;
  const room = SHAPES[shape].width - 2 * MARGIN - KEY_WIDTH;
  const differs =
    nameBeside(run, other) || (isGhost && !nameBeside(other, run) ? 'the same, until a setting changes' : '');
  const name = [isGhost ? 'Ghost' : 'This run', differs].filter(Boolean).join(' · ');
  // The ghost may be of a game whose readout is another quantity.
  const shown = label === other.outcome.headline.label ? value : `${label} ${value}`;
  const world = (each: Evaluation): string => JSON.stringify(each.outcome.recording.run.world);
  const elsewhere = isGhost && world(run) !== world(other) ? ' It ran on other ground.' : '';
  return {
    isGhost,
    value: shown,
    name: wrapWords(name, Math.max(100, room - textWidth(shown, 'number', 13) - 10), 'bold', 12),
    verdict: isGhost ? wrapWords(verdict + elsewhere, room, 'plain', 12) : [],
  };
}

/** Both runs' names and results. The live run's verdict is already over the picture. */
export function rowsOf(live: Evaluation, { evaluation }: Ghost, shape: Shape): Row[] {
  return [rowOf(live, evaluation, false, shape), rowOf(evaluation, live, true, shape)];
}

function rowHeight({ name, verdict }: Row): number {
  return (name.length + verdict.length) * LINE + 4;
}

export function rowsHeight(rows: Row[]): number {
  return rows.reduce((sum, row) => sum + rowHeight(row), 10);
}

export function Rows({ rows, box, overlaid }: { rows: Row[]; box: Box; overlaid: boolean }): VNode {
  let bottom = box.y + 8;
  return (
    <g data-runs>
      <Line
        points={[
          [MARGIN, box.y + 3],
          [box.width - MARGIN, box.y + 3],
        ]}
        tone="line"
      />
      {rows.map((row) => {
        const [y, tone] = [bottom + 13, row.isGhost ? 'ghost' : 'ink'] as const;
        const key = [0, 6, 12, 18].map((right): Point => [MARGIN + 2 + right, y - 4]);
        const x = MARGIN + (overlaid ? KEY_WIDTH : 0);
        bottom += rowHeight(row);
        return (
          <>
            {overlaid && (row.isGhost ? <Line points={key} tone={tone} width={1.75} /> : <Dots points={key} />)}
            {row.name.map((text, line) => (
              <Text text={text} x={x} y={y + line * LINE} face="bold" tone={tone} />
            ))}
            <Text text={row.value} x={box.width - MARGIN} y={y} align={1} face="number" size={13} tone={tone} />
            {row.verdict.map((text, line) => (
              <Text text={text} x={x} y={y + (row.name.length + line) * LINE} tone="muted" />
            ))}
          </>
        );
      })}
    </g>
  );
}

/** The room over a ghost's own scene, for the line that names it. */
export const SCALE_LINE = 22;

function OwnLabels({ box }: { box: Box }): VNode {
  const { labels, obstacles, handles } = useRegistry();
  return (
    <>
      <LabelLayer labels={labels} obstacles={obstacles} bounds={box} />
      {handles}
    </>
  );
}

/** Draws its children with a registry of their own, so that they add no labels, handles or landmarks to the live scene's. */
export function Apart({ children }: { children: ComponentChildren }): VNode {
  return <RegistryContext.Provider value={blankRegistry()}>{children}</RegistryContext.Provider>;
}

interface GhostSceneProps extends GhostProps {
  shape: Shape;
  top: number;
}

/** The ghost's whole scene under the live one, for a figure that has no path to lay it over. */
export function GhostScene({ ghost, live, now, shape, top }: GhostSceneProps): VNode {
  const box = sceneBox(ghost.evaluation, shape);
  // The two scenes rest together on the frames that make their points, and play on from there at one speed.
  const timeOf = (run: Evaluation, frame?: number): number =>
    frameAt(run.outcome.recording, shownFrame(run, frame)).time;
  const time = timeOf(ghost.evaluation) + timeOf(live, now) - timeOf(live);
  const frame = now === shownFrame(live) ? undefined : frameByTime(ghost.evaluation.outcome.recording, time + 1e-9);
  return (
    <g data-ghost pointer-events="none" transform={`translate(0 ${top + SCALE_LINE})`}>
      <Text text="The ghost, on its own scale: compare the numbers" x={MARGIN} y={-8} face="bold" tone="ghost" />
      <Apart>
        <Clip box={inset(box, { top: -4 })}>
          {drawScene(ghost.evaluation, shape, frame)}
          <OwnLabels box={box} />
        </Clip>
      </Apart>
    </g>
  );
}
