import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { Changes } from '../drawing/registry.ts';
import type { Run } from '../movement/run.ts';
import type { Recording } from '../recording/recording.ts';
import type { Piece } from './edit/brushes.ts';
import type { Span } from './edit/commands.ts';
import type { Look } from './picture/look.ts';

export type Tab = 'input' | 'world' | 'start' | 'settings' | 'picture';

/** What the panels and the tools in the picture work with. */
export interface Editor {
  run: Run;
  /** Another run that is drawn over this one. */
  other: Run | undefined;
  recording: Recording;
  look: Look;
  /** The frame at the playhead. */
  now: number;
  tab: Tab;
  /** The selected frames and brushes. */
  span: Span;
  piece: Piece | undefined;
  /**
   * Changes the run as one step of undo, or shows a message if it would be malformed. Changes that share a `gesture`,
   * as all do within one drag, are one step, and each is given the run from before that gesture.
   */
  edit(change: (run: Run) => Run, gesture?: string): void;
  /** Sets parts of the look, or `frame`. */
  set(changes: Changes): void;
  overlay(other: Run | undefined): void;
  select(changes: { span?: Span; brush?: number | undefined; tab?: Tab }): void;
  say(message: string): void;
}

/** The context is empty in exported pictures and embeds, so there the tools draw nothing. */
export const EditorContext = createContext<Editor | undefined>(undefined);

export function useEditor(): Editor | undefined {
  return useContext(EditorContext);
}
