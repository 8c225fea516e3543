import { createContext, type VNode } from 'preact';
import { useContext } from 'preact/hooks';
import type { Box } from './geometry.ts';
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

/** How a picture talks back to the viewer around it. An exported picture has none. */
export interface Input {
  set(changes: Changes): void;
  dial(name: string): Dial | undefined;
  /** Present while three.js draws the solids, behind the picture. */
  showModel?: ((model: Model) => void) | undefined;
}

/** What the parts of one picture gather while it renders, to be laid out and drawn on top of them all. */
export interface Sheet {
  labels: LabelRequest[];
  obstacles: Obstacle[];
  handles: VNode[];
  input: Input | undefined;
  /** Where the timeline is, if there is one. Thumbnails crop it off. */
  timeline?: Box;
}

export function blankSheet(input?: Input): Sheet {
  return { labels: [], obstacles: [], handles: [], input };
}

export const SheetContext = createContext(blankSheet());

export function useSheet(): Sheet {
  return useContext(SheetContext);
}
