import { useLayoutEffect } from 'preact/hooks';
import { type Draft, saveDraft } from './drafts.ts';

const CANNOT_SAVE = 'This browser will not store your run, so a reload would lose it. Use “Save file” to keep it.';
/** Storing a long run takes a noticeable moment, so it waits for a pause in the editing. */
const LONG_RUN = { items: 5000, msec: 700 };

let unsaved: Draft | undefined;

/** Stores each change, and asks before leaving while one is not stored yet. Nothing is stored without a `draft`. */
export function useAutosave(draft: Draft | undefined, say: (message: string) => void): void {
  function save(what: Draft): void {
    saveDraft(what).then(
      () => {
        if (unsaved === what) unsaved = undefined;
      },
      () => say(CANNOT_SAVE),
    );
  }

  useLayoutEffect(() => {
    if (!draft) return undefined;
    if (unsaved && unsaved.id !== draft.id) save(unsaved);
    unsaved = draft;
    // The tab remembers which run is its own.
    if (history.state?.draft !== draft.id) history.replaceState({ draft: draft.id }, '');
    const isLong = draft.run.commands.length + draft.run.world.length > LONG_RUN.items;
    const timer = setTimeout(() => save(draft), isLong ? LONG_RUN.msec : 0);
    return () => clearTimeout(timer);
  }, [draft]);

  useLayoutEffect(() => {
    addEventListener('beforeunload', (event) => {
      if (!unsaved) return;
      save(unsaved);
      event.preventDefault();
    });
  }, []);
}
