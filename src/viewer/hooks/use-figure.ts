import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { Changes } from '../../drawing/registry.ts';
import type { Figure } from '../../figures/define.ts';
import { type Evaluation, evaluate, lastFrame, runsOverTime, shownFrame } from '../../figures/evaluate.tsx';
import type { Reader } from '../../figures/follow.ts';
import { gameOf, neededTweaks, reachOf, type Settings, settingsOf, snap } from '../../figures/state.ts';
import type { Place } from '../links/address.ts';
import { DEFAULT_STATE, type FigureState, sameForEveryone, writeState } from '../links/figure-state.ts';
import { noticeFor, noticesOfSwitch, readValue } from '../links/read-value.ts';
import type { Marked } from '../marks/marked.tsx';
import { followedIn, linkedSession, type Origin, type Session, UNTOUCHED } from '../session.ts';
import { useAddress } from './use-address.ts';
import { useEyes } from './use-eyes.ts';
import { useGames } from './use-games.ts';
import { useMarks } from './use-marks.ts';
import { useOnScreen } from './use-on-screen.ts';
import { type Playback, usePlayback } from './use-playback.ts';
import { useReader } from './use-reader.ts';
import { useSweep } from './use-sweep.ts';

export interface FigureOptions {
  figure: Figure;
  place: Place;
  /** The result of the figure's sweep at its defaults. */
  swept?: unknown;
  /** Plays in a loop until the reader touches it. */
  autoplay?: boolean | undefined;
  /** Whether it can be seen in first person. The build decides, so that no page needs the code that does. */
  hasEyes?: boolean;
  /** The `figure` element; there is none at build time. */
  host?: HTMLElement;
  /** What the browser knew as it woke the figure, with the part of the address that `session` came from. */
  start?: { reader: Reader; session: Session; query: string };
}

export interface LiveFigure {
  evaluation: Marked;
  /** The figure as it is defined, in these settings: no first person, notes or ghost. */
  diagram: Evaluation;
  state: FigureState;
  /** The state as the address has it, with only what differs from the defaults. */
  brief: FigureState;
  /** The reader's own game and mouse. An embed knows neither. */
  reader: Reader;
  /** The settings on show that came from there. */
  followed: Settings;
  /** What opened the present state, and the game that the reader has since picked in this figure, if any. */
  origin: Origin;
  pickedGame: string | undefined;
  hasEyes: boolean;
  /** The frame on show. */
  now: number;
  playback: Playback;
  /** The share of a sweep that is done, while one runs. */
  progress: number | undefined;
  /** Whether the picture is still that of an earlier sweep or game. */
  stale: boolean;
  notices: string[];
  /** What did not load, in a sentence, if anything. */
  failure: string | undefined;
  /** Values from a drag or a click, which land on their slider's grid. */
  set(changes: Changes): void;
  /** A value as the reader typed it, which is kept exactly. */
  type(name: string, text: string): void;
  change(changes: Partial<FigureState>, notices?: string[]): void;
  /** Says that `part` did not load, and offers a retry. */
  fail(part: string): void;
  /** Goes back to the reader's own game, or in an embed to its author's state. */
  reset(): void;
  /** Goes to the state that the text was written for, whatever the reader plays. */
  showExample(): void;
}

/** Sent to a figure's element, with a query string, to put it in that state. */
export const OPEN_EVENT = 'figure-open';

const OUT_OF_DATE = 'This picture is out of date, as what works it out did not load.';

export function useFigure(options: FigureOptions): LiveFigure {
  const { figure, place, swept: built, autoplay, hasEyes = false, host, start } = options;
  const { params } = figure;
  const [session, setSession] = useState(start?.session ?? UNTOUCHED);
  const { origin, pickedGame, notices, by, drifted } = session;

  // A newly chosen game replaces one that was picked in a figure that follows the choice.
  function forgetPickedGame(): void {
    setSession((old) => {
      const { game: _picked, ...tweaks } = old.state.tweaks;
      return old.origin === 'page' ? { ...old, state: { ...old.state, tweaks }, pickedGame: undefined } : old;
    });
  }
  const reader = useReader(place, forgetPickedGame, start?.reader);
  const ownTweaks = session.state.tweaks;
  const [followed, allTweaks] = useMemo(() => {
    const kept = followedIn(session, figure, reader);
    return [kept, { ...kept, ...ownTweaks }];
  }, [reader, ownTweaks, origin]);
  const state = useMemo(() => ({ ...session.state, tweaks: allTweaks }), [session.state, allTweaks]);

  const settings = useMemo(() => settingsOf(params, state.tweaks), [state.tweaks]);
  const { settings: loaded, failed } = useGames(figure, settings);
  const { swept, ...sweeping } = useSweep(figure, loaded, built);
  const { stale, progress } = loaded === settings ? sweeping : { stale: true, progress: failed ? undefined : 0 };
  // An untouched figure keeps the settings of its old sweep, so that it never passes that off as the reader's game.
  const lastShown = useRef(useMemo(() => settingsOf(params), []));
  if (!sweeping.stale || by !== 'page') lastShown.current = loaded;
  const shown = lastShown.current;
  const [failure, setFailure] = useState<string>();
  const fail = (part: string): void => setFailure(`${part} did not load.`);
  const diagram = useMemo(() => evaluate(figure, shown, swept), [shown, swept]);
  const seen = useEyes(diagram, state.view === 'eyes', reader.mouse, () => fail('The first-person view'));
  const [evaluation, marksNotices] = useMarks(figure, seen, state.marks, () => fail('What the writer added'));

  // Playback keeps its own frame, so that a figure playing by itself has changed nothing once it stops.
  const [played, setPlayed] = useState<number>();
  const playback = usePlayback(evaluation.outcome.recording, (frame) =>
    by === 'page' ? setPlayed(frame) : seek(frame),
  );
  const now = shownFrame(evaluation, by === 'page' && playback.playing ? played : state.frame);

  function seek(frame: number): void {
    if (frame !== state.frame) setSession((old) => ({ ...old, state: { ...old.state, frame }, drifted: true }));
  }

  /** `more` is added to the tweaks that there are. */
  function change(changes: Partial<FigureState>, notices: string[] = [], more?: Settings): void {
    const seeks = 'frame' in changes;
    if (seeks || by === 'page') playback.pause();
    setSession((old) => {
      const state = { ...old.state, ...(more && { tweaks: { ...old.state.tweaks, ...more } }), ...changes };
      const pickedGame = more?.['game']?.toString() ?? old.pickedGame;
      return { state, origin: old.origin, pickedGame, notices, by: 'reader', drifted: old.drifted && !seeks };
    });
  }

  /** A frame that the reader picked outlives a change of settings. The run's end, or where playback left off, does not. */
  function tweak(changes: Settings, notices: string[]): void {
    const leftOver = !playback.playing && (drifted || now === lastFrame(evaluation));
    change(leftOver ? { frame: undefined } : {}, notices, changes);
  }

  function set({ frame, ...changes }: Changes): void {
    for (const [name, value] of Object.entries(changes)) {
      const param = params[name];
      const setting =
        param?.kind === 'slider'
          ? snap(param, Number(value), reachOf(param, Number(settings[name]), gameOf(params, settings)))
          : value;
      const notices = name === 'game' ? noticesOfSwitch(params, { ...ownTweaks, game: setting }) : [];
      if (setting !== settings[name]) tweak({ [name]: setting }, notices);
    }
    if (frame !== undefined) change({ frame: shownFrame(evaluation, Number(frame)) });
  }

  function type(name: string, text: string): void {
    const param = params[name];
    if (!param) return;
    const reading = readValue(param, text, gameOf(params, settings));
    const typed = reading.setting === undefined ? {} : { [name]: reading.setting };
    const notice = noticeFor(param, reading, settingsOf(params, { ...state.tweaks, ...typed })[name]);
    tweak(typed, notice ? [notice] : []);
  }

  function open(search: string, changes?: Pick<Session, 'by'> & Partial<Session>): void {
    playback.pause();
    setSession({ ...linkedSession(figure, place, hasEyes, search), ...changes });
  }

  /** Goes back to the defaults. Notes took work to write, so they stay, and so does the ghost. */
  function restart(origin: Origin): void {
    playback.pause();
    setSession({ state: { tweaks: {}, marks: state.marks }, notices: [], by: 'reader', origin });
  }

  useLayoutEffect(() => {
    host?.addEventListener(OPEN_EVENT, (event) =>
      open((event as CustomEvent<string>).detail, { by: 'reader', origin: 'text' }),
    );
  }, []);

  const tweaks = useMemo(() => neededTweaks(params, state.tweaks), [state.tweaks]);
  const restsOnFrame = state.frame !== undefined && !playback.playing && runsOverTime(evaluation);
  const brief = { ...state, tweaks, frame: restsOnFrame ? (stale ? state.frame : now) : undefined };
  // After Reset the address says nothing, so that the figure goes on following the reader's game.
  const isReset =
    origin === 'page' && Object.keys(ownTweaks).length === 0 && writeState({ ...brief, tweaks: {} }).length === 0;
  const addressed = isReset ? DEFAULT_STATE : place === 'embed' ? brief : sameForEveryone(figure, brief);
  useAddress(figure, place, by === 'reader' ? addressed : undefined, start?.query, () => open(location.search));

  const onScreen = useOnScreen(host);
  useLayoutEffect(() => {
    if (!onScreen) playback.pause();
    else if (autoplay && by === 'page' && !matchMedia('(prefers-reduced-motion: reduce)').matches)
      playback.play(0, true);
  }, [onScreen]);

  const lostFrame = by === 'link' && state.frame !== undefined && state.frame !== now && runsOverTime(evaluation);
  return {
    evaluation,
    diagram,
    state,
    reader,
    followed,
    origin,
    pickedGame,
    hasEyes,
    now,
    playback,
    brief,
    progress,
    stale,
    failure: stale && progress === undefined ? OUT_OF_DATE : failure,
    notices: notices.concat(
      marksNotices,
      lostFrame && !stale ? `There is no frame ${state.frame}: showing frame ${now}.` : [],
    ),
    set,
    type,
    change,
    fail,
    reset: () => (place === 'embed' ? open(history.state.authored, { by: 'reader' }) : restart('page')),
    showExample: () => restart('text'),
  };
}
