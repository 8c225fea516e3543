import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { EditorProps, NotesEditor } from './editor.tsx';

/** Loads the form for notes, which few readers open, and then shows it. */
export function NotesPanel(props: EditorProps & { notLoaded(): void }): VNode | null {
  const [loaded, setLoaded] = useState<{ NotesEditor: typeof NotesEditor }>();
  useLayoutEffect(() => void import('./editor.tsx').then(setLoaded, props.notLoaded), []);
  return loaded ? <loaded.NotesEditor {...props} /> : null;
}
