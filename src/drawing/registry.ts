import { createContext, type VNode } from 'preact';
import { useContext } from 'preact/hooks';
import type { Frame } from '../recording/frame.ts';
import type { Chart } from './chart.tsx';
import type { Box, Point } from './geometry.ts';
import type { LabelRequest, Obstacle } from './label-layout.ts';
import type { Model } from './solids.ts';

/** New values by parameter name; `frame` is the frame on show. */
export type Changes = Record<string, number | string>;

export interface Dial {
  value: number;
  min: number;
  max: number;
  step: number;
  unit: string;
}

/** Which way each arrow key points on the screen. */
export const ARROWS: Record<string, Point> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

const COARSE_STEPS = 10;

/** The next point of a dial's grid in the direction of `sign`. From a typed value, that is less than a step away. */
export function stepped({ value, min, step }: Dial, sign: number, coarse: boolean): number {
  const behind = Math.floor((sign * (value - min)) / step + 1e-6);
  return min + sign * (behind + (coarse ? COARSE_STEPS : 1)) * step;
}

/** How a picture talks back to the viewer around it. An exported picture has none. */
export interface Input {
  set(changes: Changes): void;
  dial(name: string): Dial | undefined;
  /** Present while three.js draws the solids, behind the picture. */
  showModel?: ((model: Model) => void) | undefined;
}

/** What the parts of one picture gather while it renders, to be laid out and drawn on top of them all. */
export interface Registry {
  labels: LabelRequest[];
  obstacles: Obstacle[];
  handles: VNode[];
  /** The scene's views and charts, and where it draws frames. A writer's notes and ghost find their places by these. */
  panels: Map<Chart, 'side' | 'top' | 'chart'>;
  trails: { frames: readonly Frame[]; at(frame: Frame): Point }[];
  input: Input | undefined;
  /** Where the timeline is, if there is one. Thumbnails crop it off. */
  timeline?: Box;
}

export function blankRegistry(input?: Input): Registry {
  return { labels: [], obstacles: [], handles: [], panels: new Map(), trails: [], input };
}

export const RegistryContext = createContext(blankRegistry());

export function useRegistry(): Registry {
  return useContext(RegistryContext);
}
