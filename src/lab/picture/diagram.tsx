import type { VNode } from 'preact';
import { type Box, clamp, splitRows } from '../../drawing/geometry.ts';
import { EYES_HEIGHT } from '../../eyes/eyes.tsx';
import type { Figure, Layout, Outcome } from '../../figures/define.ts';
import type { Evaluation } from '../../figures/evaluate.tsx';
import type { Run } from '../../movement/run.ts';
import { runTable } from '../replay/table.ts';
import { conditionsOf } from './conditions.ts';
import { EyesView } from './eyes-view.tsx';
import { type Framing, focusOf } from './framing.ts';
import { LeftOut } from './omitted.tsx';
import { Results, resultsHeight, resultsOf } from './results.tsx';
import { SideView } from './side-view.tsx';
import { SpaceView } from './space-view.tsx';
import type { Staging } from './staging.ts';
import type { Subject } from './subject.ts';
import { TopView } from './top-view.tsx';
import { isInEveryGame, rowsOf, Tracks, tracksHeight } from './tracks.tsx';
import { headlineOf, namesOf, titleOf } from './words.ts';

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
  /** The editor has a row for every key, and keeps one size for every view but first person. */
  editing?: boolean;
  /** Keeps the views still while something in them is dragged. */
  held?: Framing | undefined;
}

const EDITOR_HEIGHT = { wide: 570, narrow: 550 };
const VIEWS_HEIGHT = { wide: 270, narrow: 240 };

/** A run as a figure, so that it plays, tabulates and exports through the same parts as any other. */
export function diagramOf(staging: Staging, run: Run, { editing = false, held }: Purpose = {}): Evaluation {
  const { recording, overlay, comparison, span } = staging;
  const [names, results] = [namesOf(staging, run), resultsOf(staging, run)];
  const rows = rowsOf(staging, editing);
  const { params, settings } = conditionsOf(staging, run);

  function draw(_: Outcome, { box, narrow, now: wanted }: Layout): VNode {
    const now = clamp(wanted, ...span);
    const framing = held ?? framingOf(staging, now);
    const subject = { ...staging, ...staging.surroundingsAt(now), names, now, framing };
    const [upper, tracks] = splitRows(box, -tracksHeight(rows, narrow));
    const [views, lines] = splitRows(upper, upper.height - resultsHeight(results, narrow));
    return (
      <>
        <Views box={views} subject={subject} />
        {overlay && <LeftOut box={views} game={overlay.game.name} lost={comparison?.lost ?? []} />}
        <Results box={lines} results={results} narrow={narrow} />
        <Tracks box={tracks} subject={subject} rows={rows} narrow={narrow} editing={editing} />
      </>
    );
  }

  const inEyes = staging.look.scene === 'eyes';
  const viewsHeight = inEyes ? EYES_HEIGHT : VIEWS_HEIGHT;
  function heightOf(shape: 'wide' | 'narrow'): number {
    const narrow = shape === 'narrow';
    const extraKeys = tracksHeight(rows, narrow) - tracksHeight(rows.filter(isInEveryGame), narrow);
    const height =
      editing && !inEyes ? EDITOR_HEIGHT[shape] + extraKeys : viewsHeight[shape] + tracksHeight(rows, narrow);
    return height + resultsHeight(results, narrow);
  }
  const figure: Figure = {
    id: 'run',
    article: 'lab',
    title: titleOf(run),
    caption: '',
    params,
    games: [...new Set([recording.game, overlay?.game ?? recording.game])],
    height: { wide: heightOf('wide'), narrow: heightOf('narrow') },
    compute: () => outcome,
    draw,
    table: () => runTable(recording, overlay, comparison?.kind === 'run' ? 'overlay' : overlay?.game.id),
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
