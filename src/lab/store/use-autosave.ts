import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Notice } from '../panels/notices.tsx';
import { claim, releaseAllBut } from './claims.ts';
import { type Draft, saveDraft } from './drafts.ts';

const CANNOT_SAVE = 'This browser will not store your run, so a reload would lose it. Use “Save file” to keep it.';
/** Storing a long run takes a noticeable moment, so it waits for a pause in the editing. */
const LONG_RUN = { items: 5000, msec: 700 };

/** The latest state of each run that has not reached the browser's storage yet, by its id. */
export const unsaved = new Map<string, Draft>();
const stored = new WeakSet<Draft>();

/** Spares a run that has just been read from being written back. */
export function markStored(draft: Draft): Draft {
  stored.add(draft);
  return draft;
}

/** Stores each change of `draft`, and asks before leaving while one is not stored. Returns a notice while storing fails. */
export function useAutosave(draft: Draft | undefined): Notice | undefined {
  const [failed, setFailed] = useState(false);
  const openId = useRef('');

  async function saveOne(each: Draft): Promise<void> {
    await saveDraft(each);
    if (unsaved.get(each.id) === each) unsaved.delete(each.id);
  }

  async function save(): Promise<void> {
    const results = await Promise.allSettled([...unsaved.values()].map(saveOne));
    setFailed(results.some(({ status }) => status === 'rejected'));
    releaseAllBut([openId.current, ...unsaved.keys()]);
  }

  useLayoutEffect(() => {
    if (!draft) return undefined;
    openId.current = draft.id;
    // The id is either new, and so free, or claimed already.
    claim(draft.id);
    if (!stored.has(draft)) unsaved.set(draft.id, draft);
    const isLong = draft.run.commands.length + draft.run.world.length > LONG_RUN.items;
    const timer = setTimeout(save, isLong ? LONG_RUN.msec : 0);
    return () => clearTimeout(timer);
  }, [draft]);

  useLayoutEffect(() => {
    addEventListener('beforeunload', (event) => {
      if ([...unsaved.values()].some(({ unlisted }) => !unlisted)) event.preventDefault();
      save();
    });
    // A phone may end a hidden page without unloading it.
    document.addEventListener('visibilitychange', save);
  }, []);

  return failed ? { text: CANNOT_SAVE, retry: save } : undefined;
}
