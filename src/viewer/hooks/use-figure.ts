import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import type { Changes } from '../../drawing/sheet.ts';
import type { Figure } from '../../figures/define.ts';
import { type Evaluation, evaluate, runsOverTime, shownFrame } from '../../figures/evaluate.tsx';
import { gameOf, neededTweaks, settingsOf, snap } from '../../figures/state.ts';
import { type Place, prefixFor, storeInAddress } from '../links/address.ts';
import { DEFAULT_STATE, type FigureState, readState } from '../links/figure-state.ts';
import { fieldsOf } from '../links/query.ts';
import { noticeFor, readValue } from '../links/read-value.ts';
import { useOnScreen } from './use-on-screen.ts';
import { type Playback, usePlayback } from './use-playback.ts';
import { useSweep } from './use-sweep.ts';

export interface FigureOptions {
  figure: Figure;
  place: Place;
  /** The sweep's result for the defaults. */
  swept?: unknown;
  /** Plays in a loop until the reader touches it. */
  autoplay?: boolean | undefined;
  /** The `figure` element; there is none at build time. */
  host?: HTMLElement;
}

export interface LiveFigure {
  evaluation: Evaluation;
  state: FigureState;
  /** The frame on show. */
  now: number;
  playback: Playback;
  /** The share of a sweep that is done, while one runs. */
  progress: number | undefined;
  notices: string[];
  /** Values from a drag or a click, which land on their slider's grid. */
  set(changes: Changes): void;
  /** A value as the reader typed it, which is kept exactly. */
  type(name: string, text: string): void;
  change(changes: Partial<FigureState>, notices?: string[]): void;
  reset(): void;
}

/** Sent to a figure's element, with a query string, to put it in that state. */
export const OPEN_EVENT = 'figure-open';

/** Safari throws when the address changes too often. */
const ADDRESS_DELAY_MSEC = 150;

const SWEEP_FAILED = 'Part of this figure could not be worked out again, and is out of date. Reload the page to retry.';

interface Session {
  state: FigureState;
  notices: string[];
  /** Who put the figure in this state. Only a reader's doing is written to the address. */
  by: 'page' | 'link' | 'reader';
}

export function useFigure({ figure, place, swept: built, autoplay, host }: FigureOptions): LiveFigure {
  const { params } = figure;
  const [{ state, notices, by }, setSession] = useState<Session>({ state: DEFAULT_STATE, notices: [], by: 'page' });
  const settings = useMemo(() => settingsOf(params, state.tweaks), [state.tweaks]);
  const { swept, progress } = useSweep(figure, settings, built, () => change({}, [SWEEP_FAILED]));
  const evaluation = useMemo(() => evaluate(figure, settings, swept), [settings, swept]);

  // Playback keeps its own frame, so that a figure playing by itself has changed nothing once it stops.
  const [played, setPlayed] = useState<number>();
  const playback = usePlayback(evaluation.outcome.take, (frame) => (by === 'page' ? setPlayed(frame) : seek(frame)));
  const now = shownFrame(evaluation, by === 'page' && playback.playing ? played : state.frame);

  function seek(frame: number): void {
    if (frame !== state.frame) setSession((old) => ({ ...old, state: { ...old.state, frame } }));
  }

  function update(next: (old: FigureState) => FigureState, notices: string[] = []): void {
    if (by === 'page') playback.pause();
    setSession((old) => ({ state: next(old.state), notices, by: 'reader' }));
  }

  function change(changes: Partial<FigureState>, notices?: string[]): void {
    if ('frame' in changes) playback.pause();
    update((old) => ({ ...old, ...changes }), notices);
  }

  function set({ frame, ...changes }: Changes): void {
    if (frame !== undefined) change({ frame: shownFrame(evaluation, Number(frame)) });
    for (const [name, value] of Object.entries(changes)) {
      const param = params[name];
      const setting = param?.kind === 'slider' ? snap(param, Number(value)) : value;
      if (setting !== settings[name]) update((old) => ({ ...old, tweaks: { ...old.tweaks, [name]: setting } }));
    }
  }

  function type(name: string, text: string): void {
    const param = params[name];
    if (!param) return;
    const reading = readValue(param, text, gameOf(params, settings));
    const tweaks = reading.setting === undefined ? state.tweaks : { ...state.tweaks, [name]: reading.setting };
    const notice = noticeFor(param, reading, settingsOf(params, tweaks)[name]);
    change({ tweaks }, notice ? [notice] : []);
  }

  useLayoutEffect(() => {
    function open(search: string, by: Session['by']): void {
      const fields = fieldsOf(search);
      const prefix = prefixFor(figure, place);
      if (by === 'link' && ![...fields.keys()].some((name) => name.startsWith(prefix))) return;
      playback.pause();
      setSession({ ...readState(figure, fields, prefix), by });
    }
    open(location.search, 'link');
    host?.addEventListener(OPEN_EVENT, (event) => open((event as CustomEvent<string>).detail, 'reader'));
  }, []);

  const onScreen = useOnScreen(host);
  useLayoutEffect(() => {
    if (!onScreen) playback.pause();
    else if (autoplay && by === 'page' && !matchMedia('(prefers-reduced-motion: reduce)').matches)
      playback.play(0, true);
  }, [onScreen]);

  useLayoutEffect(() => {
    if (by !== 'reader') return undefined;
    const frame = state.frame === undefined || !runsOverTime(evaluation) ? undefined : now;
    const store = (): void =>
      storeInAddress(figure, { ...state, tweaks: neededTweaks(params, state.tweaks), frame }, place);
    const timer = setTimeout(store, ADDRESS_DELAY_MSEC);
    return () => clearTimeout(timer);
  }, [state, by]);

  const lostFrame = by === 'link' && state.frame !== undefined && state.frame !== now && runsOverTime(evaluation);
  return {
    evaluation,
    state,
    now,
    playback,
    progress,
    notices:
      lostFrame && progress === undefined
        ? [...notices, `There is no frame ${state.frame}: showing frame ${now}.`]
        : notices,
    set,
    type,
    change,
    reset: () => change({ tweaks: {}, frame: undefined, in3d: false }),
  };
}
