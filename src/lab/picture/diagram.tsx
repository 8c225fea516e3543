import type { VNode } from 'preact';
import { type Box, clamp, splitRows } from '../../drawing/geometry.ts';
import { EYES_HEIGHT } from '../../eyes/eyes.tsx';
import type { Figure, Layout, Outcome } from '../../figures/define.ts';
import type { Evaluation } from '../../figures/evaluate.tsx';
import type { Run } from '../../movement/run.ts';
import { type Surroundings, surroundingsOf } from '../../recording/surroundings.ts';
import { type Bounds, boundsOf } from '../bounds.ts';
import { inGame } from '../edit/game.ts';
import type { Replayed } from '../replay/replayer.ts';
import { runTable } from '../replay/table.ts';
import { EyesView } from './eyes-view.tsx';
import { boundsToShow, type Framing, focusOf, sweptBy } from './framing.ts';
import { type Look, windowOf } from './look.ts';
import { LeftOut } from './omitted.tsx';
import { SideView } from './side-view.tsx';
import { SpaceView } from './space-view.tsx';
import { type Subject, spanAlongside } from './subject.ts';
import { TopView } from './top-view.tsx';
import { rowsOf, Tracks, tracksHeight } from './tracks.tsx';
import { headlineOf, settingsOfRun, titleOf } from './words.ts';

export function comparedRun(run: Run, { overlay }: Pick<Look, 'overlay'>): ReturnType<typeof inGame> | undefined {
  return overlay === 'none' || overlay === run.game ? undefined : inGame(run, overlay);
}

/** A replayed run and how to picture it, whichever frame is on show. */
export interface Staging extends Omit<Subject, 'now' | 'framing' | keyof Surroundings> {
  /** What the overlay's game has no rules for. */
  lost: readonly string[];
  bounds: Bounds;
  surroundingsAt(now: number): Surroundings;
}

export function stagingOf(
  own: Replayed,
  other: Replayed | undefined,
  look: Look,
  lost: readonly string[] = [],
): Staging {
  const { recording } = own;
  const replays: Subject['replays'] = other ? [own, other] : [own];
  const span = windowOf(look, recording.last);
  const path = boundsOf(replays.map((each) => sweptBy(each.recording, spanAlongside(each.recording, recording, span))));
  return {
    recording,
    overlay: other?.recording,
    replays,
    lost,
    look,
    span,
    path,
    bounds: boundsToShow(path, recording.run.world),
    surroundingsAt: surroundingsOf(own),
  };
}

export function framingOf({ recording, bounds }: Staging, now: number): Framing {
  return { bounds, focus: focusOf(recording, now) };
}

function Views({ box, subject }: { box: Box; subject: Subject }): VNode {
  const { scene } = subject.look;
  if (scene === 'eyes') return <EyesView box={box} subject={subject} />;
  if (scene === '3d') return <SpaceView box={box} subject={subject} />;
  if (scene === 'top') return <TopView box={box} subject={subject} />;
  if (scene !== 'both') return <SideView box={box} subject={subject} across={scene === 'side' ? 0 : 1} />;
  const [upper, lower] = splitRows(box, box.height / 2, 4);
  return (
    <>
      <SideView box={upper} subject={subject} across={0} />
      <TopView box={lower} subject={subject} />
    </>
  );
}

interface Purpose {
  /** In the editor the picture has one size, except in first person, which needs more room. */
  editing?: boolean;
  /** Keeps the views still while something in them is dragged. */
  held?: Framing | undefined;
}

const EDITOR_HEIGHT = { wide: 570, narrow: 550 };
const VIEWS_HEIGHT = { wide: 270, narrow: 240 };

/** A run as a figure, so that it plays, tabulates and exports through the same parts as any other. */
export function diagramOf(staging: Staging, run: Run, { editing = false, held }: Purpose = {}): Evaluation {
  const { recording, overlay, span } = staging;
  const rows = rowsOf(staging, editing);
  const { params, settings } = settingsOfRun(run);

  function draw(_: Outcome, { box, narrow, now: wanted }: Layout): VNode {
    const now = clamp(wanted, ...span);
    const subject = { ...staging, ...staging.surroundingsAt(now), now, framing: held ?? framingOf(staging, now) };
    const [views, tracks] = splitRows(box, -tracksHeight(rows, narrow));
    return (
      <>
        <Views box={views} subject={subject} />
        {overlay && <LeftOut box={views} game={overlay.game.name} lost={staging.lost} />}
        <Tracks box={tracks} subject={subject} rows={rows} narrow={narrow} editing={editing} />
      </>
    );
  }

  const inEyes = staging.look.scene === 'eyes';
  const viewsHeight = inEyes ? EYES_HEIGHT : VIEWS_HEIGHT;
  const fitted = {
    wide: viewsHeight.wide + tracksHeight(rows, false),
    narrow: viewsHeight.narrow + tracksHeight(rows, true),
  };
  const figure: Figure = {
    id: 'run',
    article: 'lab',
    title: titleOf(run),
    caption: '',
    params,
    games: overlay ? [recording.game, overlay.game] : [recording.game],
    height: editing && !inEyes ? EDITOR_HEIGHT : fitted,
    compute: () => outcome,
    draw,
    table: () => runTable(recording, overlay),
  };
  const outcome = {
    // Typing a title does not replay the run, so this is the same recording with the latest words.
    recording: Object.create(recording, { run: { value: run } }),
    focus: span[1],
    results: {},
    headline: headlineOf(staging, run.about),
  };
  return { figure, settings, values: {}, outcome };
}
