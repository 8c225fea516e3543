import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Run } from '../../movement/run.ts';
import { baseOf, type History, historyOf, record, redo, undo } from '../edit/history.ts';
import { FIRST_TEMPLATE } from '../templates.ts';
import { checkEdited, type Work } from '../work.ts';
import { type Draft, listDrafts, loadDraft, ownId, SCRATCH } from './drafts.ts';
import { tokenIn, workInLink } from './link.ts';
import { useAutosave } from './use-autosave.ts';

/** The open run, its history, and its ties to the address and to storage. */
export interface Desk {
  history: History<Draft>;
  /** Whether the link or the stored run has been opened. */
  ready: boolean;
  /** Counts the runs opened, so that a selection can start afresh. */
  opened: number;
  message: string;
  say(message: string): void;
  edit(change: (run: Run) => Run, gesture?: unknown): void;
  endGesture(): void;
  /** Changes how the run is shown, which is no step of undo. */
  show(change: (work: Work) => Partial<Work>): void;
  /** What was open stays one undo away, and stays open if `load` fails. */
  open(load: () => Draft | Promise<Draft>): Promise<void>;
  undo(): void;
  redo(): void;
}

function weigh({ run }: Draft): number {
  return run.commands.length + run.world.length;
}

/** After a reload, the tab's own run. In a new tab, a copy of the latest. */
async function storedDraft(): Promise<Draft | undefined> {
  const listings = await listDrafts();
  const own = listings.find(({ id }) => id === window.history.state?.draft);
  if (own) return loadDraft(own.id);
  return listings[0] && { ...(await loadDraft(listings[0].id)), id: SCRATCH };
}

export function useDesk(): Desk {
  const [history, setHistory] = useState(() => historyOf<Draft>({ ...FIRST_TEMPLATE(), id: SCRATCH }));
  const [message, say] = useState('');
  const [ready, setReady] = useState(false);
  const [opened, setOpened] = useState(0);
  const [touched, setTouched] = useState(false);
  // Several changes can come before one render, and a drag's callbacks outlive the render that made them.
  const latest = useRef(history);

  function put(next: History<Draft>): void {
    latest.current = next;
    setHistory(next);
  }

  /** A link stays in the address only while the page shows what it holds. */
  function update(next: History<Draft>): void {
    if (tokenIn(location)) window.history.replaceState(window.history.state, '', location.pathname);
    setTouched(true);
    put(next);
  }

  function refuse(error: unknown): void {
    say(`${(error as Error).message} Your run is unchanged.`);
  }

  function edit(change: (run: Run) => Run, gesture?: unknown): void {
    const { present } = latest.current;
    try {
      const run = change(baseOf(latest.current, gesture).run);
      checkEdited(run);
      update(record(latest.current, { ...present, id: ownId(present.id), run }, weigh, gesture));
      say('');
    } catch (error) {
      refuse(error);
    }
  }

  async function open(load: () => Draft | Promise<Draft>, apply = update): Promise<void> {
    try {
      say('');
      const draft = await load();
      apply(record(latest.current, draft, weigh));
      setTouched(true);
      setOpened((count) => count + 1);
    } catch (error) {
      refuse(error);
    }
  }

  async function openLink(): Promise<void> {
    const token = tokenIn(location);
    if (!token) return;
    await open(async () => {
      const { work, notices } = await workInLink(location);
      say(notices.join(' '));
      // A token ends in its checksum, so one link is listed once however often it is opened.
      return { ...work, id: `link-${token.slice(0, 12)}${token.slice(-12)}` };
    }, put);
  }

  useLayoutEffect(() => {
    storedDraft()
      .then((draft) => draft && put(historyOf(draft)))
      .catch(() => say('The runs stored in this browser could not be read.'))
      .then(openLink)
      .then(() => {
        setOpened((count) => count + 1);
        setReady(true);
      });
    addEventListener('hashchange', openLink);
  }, []);

  // A drag is stored when it ends.
  useAutosave(touched && typeof history.gesture !== 'object' ? history.present : undefined, say);

  return {
    history,
    ready,
    opened,
    message,
    say,
    edit,
    open,
    endGesture: () => latest.current.gesture !== undefined && put({ ...latest.current, gesture: undefined }),
    show: (change) =>
      update({ ...latest.current, present: { ...latest.current.present, ...change(latest.current.present) } }),
    undo: () => update(undo(latest.current)),
    redo: () => update(redo(latest.current)),
  };
}
