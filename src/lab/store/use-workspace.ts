import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { RunError } from '../../movement/index.ts';
import type { Run } from '../../movement/run.ts';
import { myGame, onMyChoice } from '../../my-game/stored.ts';
import { baseOf, type History, historyOf, record, redo, undo } from '../edit/history.ts';
import { stateMatters, withFittingState } from '../edit/start.ts';
import { firstWork } from '../first-run.ts';
import { commitTyping } from '../panels/fields.tsx';
import type { Notice } from '../panels/notices.tsx';
import { FIRST_TEMPLATE } from '../templates.ts';
import { checkEdited, type Work } from '../work.ts';
import { type Draft, listDrafts, loadDraft } from './drafts.ts';
import { copyOf, deleteOldUnlisted, draftOfLink, reopen } from './library.ts';
import { isLink, tokenIn, workInLink } from './link.ts';
import { useAutosave } from './use-autosave.ts';

export const CANNOT_READ = 'The runs stored in this browser could not be read.';
const UNCHANGED = 'Your run is unchanged.';
const STATE_DROPPED =
  'That edit drops the start’s saved state: timers, held keys, missiles and where the movers were. Undo brings it back.';

interface State {
  draft: Draft;
  /** The undo history. Its `present` is the draft's run, and it goes back to when the run was opened. */
  history: History<Run>;
  /** Counts the runs opened, so that a selection can start afresh. */
  opened: number;
}

type Load = () => Draft | Promise<Draft>;

/** The run that this tab has open, its undo history, and its ties to the address and to storage. */
export interface Workspace extends State {
  /** Whether the link or the stored run has been opened. */
  ready: boolean;
  notices: (Notice | undefined)[];
  say(text: string, retry?: Notice['retry']): void;
  edit(change: (run: Run) => Run, gesture?: unknown): void;
  endGesture(): void;
  /** Changes how the run is shown, which is no step of undo. */
  show(change: (work: Work) => Partial<Work>): void;
  /** Opens another run. The one that was open stays stored, and stays open if `load` fails. */
  open(load: Load): Promise<void>;
  undo(): void;
  redo(): void;
}

function sizeOfRun({ commands, world }: Run): number {
  return commands.length + world.length;
}

function stateOf(draft: Draft, opened: number): State {
  return { draft, history: historyOf(draft.run), opened };
}

/** Each entry of the tab's history names its run, for a reload and for Back. */
function idInHistory(): string | undefined {
  return history.state?.draft;
}

export function useWorkspace(): Workspace {
  const [state, setState] = useState(() => stateOf(copyOf(FIRST_TEMPLATE()), 0));
  const [notice, setNotice] = useState<Notice>();
  const [ready, setReady] = useState(false);
  // Several changes can come before one render, and a drag's callbacks outlive the render that made them.
  const latest = useRef(state);
  const firstRun = useRef<Run>();

  function say(text: string, retry?: Notice['retry']): void {
    setNotice(text ? { text, retry, dismiss: () => setNotice(undefined) } : undefined);
  }

  function put(changes: Partial<State>): void {
    latest.current = { ...latest.current, ...changes };
    setState(latest.current);
  }

  /** A link stays in the address only while the page shows what it holds. */
  function updateAddress(showsLink = false): void {
    const { id } = latest.current.draft;
    const dropsLink = !showsLink && isLink(location);
    if (dropsLink || idInHistory() !== id)
      history.replaceState({ draft: id }, '', dropsLink ? location.pathname : null);
  }

  /** Any change but a move of the playhead gets the run listed among the reader's own. */
  function change(changes: Partial<Work>, steps = latest.current.history): void {
    const isOwn = Object.keys(changes).some((name) => name !== 'frame');
    put({
      draft: { ...latest.current.draft, ...changes, ...(isOwn && { unlisted: false, link: undefined }) },
      history: steps,
    });
    updateAddress();
  }

  function stepTo(steps: History<Run>): void {
    if (steps !== latest.current.history) change({ run: steps.present }, steps);
  }

  function edit(edited: (run: Run) => Run, gesture?: unknown): void {
    const steps = latest.current.history;
    try {
      const base = baseOf(steps, gesture);
      const run = withFittingState(base, edited(base));
      checkEdited(run);
      stepTo(record(steps, run, sizeOfRun, gesture));
      say(!run.start.state && stateMatters(base) ? STATE_DROPPED : '');
    } catch (error) {
      say(`${(error as Error).message} ${UNCHANGED}`);
    }
    // Browsers may clear storage that is not persistent. Firefox asks the reader, so this waits for a first edit.
    if (steps.past.length === 0) navigator.storage?.persist();
  }

  async function tryToOpen(load: Load, showsLink = false): Promise<boolean> {
    try {
      commitTyping();
      say('');
      put(stateOf(await load(), latest.current.opened + 1));
      updateAddress(showsLink);
      return true;
    } catch (error) {
      if (error instanceof RunError) say(`${error.message} ${showsLink ? 'The run on show is another.' : UNCHANGED}`);
      else say('The browser could not read that run.', () => tryToOpen(load, showsLink));
      return false;
    }
  }

  async function loadLink(): Promise<Draft> {
    const { work, notices } = await workInLink(location);
    say(notices.join(' '));
    // A token begins with its length and ends in its checksum, which together identify it.
    const token = tokenIn(location);
    return draftOfLink(work, token.slice(0, 12) + token.slice(-12) + JSON.stringify({ ...work.look, ...work.marks }));
  }

  function newcomersDraft(): Draft {
    const draft = copyOf(firstWork(myGame()));
    firstRun.current = draft.run;
    return draft;
  }

  /** Only a newcomer's untouched first run follows the choice of game. */
  function followMyGame(): void {
    const { run, unlisted } = latest.current.draft;
    if (unlisted && run === firstRun.current) tryToOpen(newcomersDraft);
  }

  /** Opens the history entry's own run. A new tab has none, and starts from a copy of the latest. */
  async function openStored(id: string | undefined): Promise<void> {
    try {
      const listings = await listDrafts();
      const own = listings.find((listing) => listing.id === id);
      const last = listings.find(({ unlisted }) => !unlisted);
      const draft = own ? await reopen(own) : last ? copyOf(await loadDraft(last)) : newcomersDraft();
      put(stateOf(draft, latest.current.opened + 1));
      if (id && !own) say('The run that was open here is no longer stored, so this is another.');
      updateAddress(true);
    } catch (error) {
      // The entry still names its run, which a retry must find.
      say(error instanceof RunError ? error.message : CANNOT_READ, () => {
        say('');
        openStored(id);
      });
    }
  }

  async function followAddress(isFirst: boolean): Promise<void> {
    commitTyping();
    if (isLink(location) && (await tryToOpen(loadLink, true))) return;
    const id = idInHistory();
    if (isFirst || (id && id !== latest.current.draft.id)) await openStored(id);
    else updateAddress(true);
  }

  useLayoutEffect(() => {
    followAddress(true)
      .then(() => setReady(true))
      .then(deleteOldUnlisted)
      // Runs that could not be deleted cost only space, and the next visit tries again.
      .catch(() => undefined);
    // This also fires when a link is pasted that differs only after its "#".
    addEventListener('popstate', () => followAddress(false));
    return onMyChoice(followMyGame);
  }, []);

  // A drag is stored when it ends.
  const cannotSave = useAutosave(ready && typeof state.history.gesture !== 'object' ? state.draft : undefined);

  return {
    ...state,
    ready,
    notices: [notice, cannotSave],
    say,
    edit,
    open: async (load) => void (await tryToOpen(load)),
    endGesture: () =>
      latest.current.history.gesture !== undefined &&
      put({ history: { ...latest.current.history, gesture: undefined } }),
    show: (shown) => change(shown(latest.current.draft)),
    undo: () => stepTo(undo(latest.current.history)),
    redo: () => stepTo(redo(latest.current.history)),
  };
}
