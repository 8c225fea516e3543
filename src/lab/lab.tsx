import type { VNode } from 'preact';
import { useMemo, useRef, useState } from 'preact/hooks';
import type { Dial } from '../drawing/registry.ts';
import { pictureOf } from '../figures/evaluate.tsx';
import { MAX_MAGNITUDE } from '../movement/check/limits.ts';
import { runToToken } from '../runs/token.ts';
import { Transport } from '../viewer/controls/transport.tsx';
import { FrameTable } from '../viewer/frame-table.tsx';
import { useMarks } from '../viewer/hooks/use-marks.ts';
import { useShape } from '../viewer/hooks/use-shape.ts';
import { playRunPath } from '../viewer/links/run-paths.ts';
import { NotesPanel } from '../viewer/marks/notes-panel.tsx';
import { WritersTitle } from '../viewer/marks/writers-title.tsx';
import { EditorContext } from './editor.ts';
import { Inspector } from './panels/inspector.tsx';
import { JumpTable } from './panels/jump-table.tsx';
import { Notices } from './panels/notices.tsx';
import { Toolbar } from './panels/toolbar.tsx';
import { ViewBar } from './panels/view-bar.tsx';
import { diagramOf, framingOf } from './picture/diagram.tsx';
import { isWhole, troublesOf } from './picture/words.ts';
import { useWorkspace } from './store/use-workspace.ts';
import { dialsOf } from './tools/dials.ts';
import { useEditorState } from './use-editor-state.ts';
import { useShowing } from './use-showing.ts';

/** The whole editor. The build renders it once, with both layouts, and the browser wakes the same markup in `host`. */
export function Lab({ host }: { host: HTMLElement | undefined }): VNode {
  const workspace = useWorkspace();
  const {
    draft: work,
    history: { gesture },
  } = workspace;
  const { run } = work;
  const showing = useShowing(work, workspace.show, workspace.opened);
  const { staging, now, playback } = showing;
  const editor = useEditorState(workspace, showing);
  const shape = useShape(host);
  const [tableOpen, setTableOpen] = useState(false);
  const [notesOpen, setNotesOpen] = useState(false);
  const [jumpsOpen, setJumpsOpen] = useState(false);

  // A drag's gesture is an object. The views hold still until it ends.
  const framing = useRef(framingOf(staging, now));
  const held = typeof gesture === 'object' ? framing.current : undefined;
  framing.current = held ?? framingOf(staging, now);
  const diagram = useMemo(() => diagramOf(staging, run, { editing: true, held }), [staging, run, held]);
  const notesNotLoaded = (): void => workspace.say('The notes did not load.', 'reload');
  const [evaluation, marksNotices] = useMarks(undefined, diagram, work.marks, notesNotLoaded);
  const live = { ...showing, evaluation };

  function dial(name: string): Dial {
    return {
      value: dialsOf(run, editor.piece)[name] ?? 0,
      min: -MAX_MAGNITUDE,
      max: MAX_MAGNITUDE,
      step: 1,
      unit: 'u',
    };
  }

  function share(): void {
    playback.pause();
    const look = { ...work.look, from: staging.look.from, to: staging.look.to };
    import('./share.tsx')
      .then(({ shareRun }) =>
        shareRun({ run, other: work.other, marks: work.marks, look, frame: now }, staging, playback.pace),
      )
      .catch(() => workspace.say('Sharing did not load. “Save file” works without it.', 'reload'));
  }

  function play(): void {
    runToToken(run)
      .then((token) => location.assign(playRunPath(token)))
      .catch(() => workspace.say('This run could not be packed into a link for the playground.'));
  }

  host?.toggleAttribute('data-live', workspace.ready);
  return (
    <EditorContext.Provider value={editor}>
      <form autocomplete="off" onSubmit={(event) => event.preventDefault()}>
        <Toolbar workspace={workspace} canShare={isWhole(staging)} onShare={share} />
        <div class="bench">
          <ViewBar editor={editor} />
          <WritersTitle of={evaluation} />
          <div class="scene">
            {(shape ? [shape] : (['wide', 'narrow'] as const)).map((each) =>
              pictureOf(evaluation, each, now, { set: editor.set, dial }),
            )}
          </div>
          <div class="deck">
            <Transport live={live} />
          </div>
        </div>
        <Inspector editor={editor} />
        <div class="footer">
          <p>
            Drag along a key’s row to press or release it, across the yaw row to turn, and along the rows above them to
            select frames.
          </p>
          <div class="actions">
            <button type="button" disabled={!isWhole(staging)} onClick={play}>
              Play this yourself
            </button>
            <button type="button" aria-expanded={notesOpen} onClick={() => setNotesOpen(!notesOpen)}>
              Title and notes
            </button>
            <button type="button" aria-expanded={jumpsOpen} onClick={() => setJumpsOpen(!jumpsOpen)}>
              Jump statistics
            </button>
            <button type="button" aria-expanded={tableOpen} onClick={() => setTableOpen(!tableOpen)}>
              Frame table
            </button>
          </div>
        </div>
        {notesOpen && (
          <NotesPanel
            {...{ evaluation, now }}
            marks={work.marks}
            onChange={(marks) => workspace.show(() => ({ marks }))}
            notLoaded={notesNotLoaded}
          />
        )}
        {jumpsOpen && isWhole(staging) && <JumpTable editor={editor} />}
        {tableOpen && isWhole(staging) && <FrameTable live={live} />}
        <Notices
          notices={[...[...troublesOf(staging), ...marksNotices].map((text) => ({ text })), ...workspace.notices]}
        />
      </form>
    </EditorContext.Provider>
  );
}
