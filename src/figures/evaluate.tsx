import type { ComponentChildren, VNode } from 'preact';
import { type Box, clamp } from '../drawing/geometry.ts';
import { Picture, SHAPES, type Shape } from '../drawing/picture.tsx';
import type { Input } from '../drawing/registry.ts';
import type { GameFacts } from '../movement/facts.ts';
import type { Figure, Outcome } from './define.ts';
import type { Params, Values } from './params.ts';
import { type Settings, valuesOf } from './state.ts';

/** A figure worked out for one set of settings: all that its picture, table and link need. */
export interface Evaluation {
  figure: Figure;
  settings: Settings;
  values: Values<Params>;
  outcome: Outcome;
}

/** A key that is equal for any two sets of settings that give the same sweep. */
export function sweepKey({ id, sweep }: Figure, settings: Settings): string {
  return `${id} ${sweep?.uses.map((name) => settings[name])}`;
}

/** Runs a figure's sweep to its end on this thread. */
export function runSweep({ sweep, params }: Figure, settings: Settings): unknown {
  const work = sweep?.run(valuesOf(params, settings));
  let step = work?.next();
  while (step && !step.done) step = work?.next();
  return step?.value;
}

export function evaluate(figure: Figure, settings: Settings, swept = runSweep(figure, settings)): Evaluation {
  const values = valuesOf(figure.params, settings);
  return { figure, settings, values, outcome: figure.compute(values, swept) };
}

export function gamesShown({ figure, values }: Evaluation): readonly GameFacts[] {
  return figure.games ?? ('game' in values ? [values['game'] as unknown as GameFacts] : []);
}

export function runsOverTime({ outcome }: Evaluation): boolean {
  return outcome.focus !== undefined;
}

export function lastFrame({ outcome }: Evaluation): number {
  return outcome.recording.frames.length - 1;
}

/** The frame that is drawn when the reader has asked for `wanted`, or for none. */
export function shownFrame(evaluation: Evaluation, wanted?: number): number {
  const { focus } = evaluation.outcome;
  return focus === undefined ? 0 : clamp(Math.round(wanted ?? focus), 0, lastFrame(evaluation));
}

export function sceneBox({ figure }: Evaluation, shape: Shape): Box {
  return { x: 0, y: 0, width: SHAPES[shape].width, height: figure.height[shape] };
}

export function drawScene(evaluation: Evaluation, shape: Shape, frame?: number): ComponentChildren {
  const layout = { box: sceneBox(evaluation, shape), narrow: shape === 'narrow', now: shownFrame(evaluation, frame) };
  return evaluation.figure.draw(evaluation.outcome, layout, evaluation.values);
}

export function pictureOf(evaluation: Evaluation, shape: Shape, frame?: number, input?: Input): VNode {
  const scene = sceneBox(evaluation, shape);
  return (
    <Picture key={shape} shape={shape} scene={scene} headline={evaluation.outcome.headline} input={input}>
      {drawScene(evaluation, shape, frame)}
    </Picture>
  );
}
