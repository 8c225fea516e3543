import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Point } from '../../drawing/geometry.ts';
import type { Shape } from '../../drawing/picture.tsx';
import { type Evaluation, runsOverTime } from '../../figures/evaluate.tsx';
import type { Marks } from '../links/figure-state.ts';
import { type Landmarks, pinAt, pinnableIn, targetOf } from './landmarks.tsx';
import type { Marked } from './marked.tsx';
import { NoteFields } from './note-fields.tsx';
import { MOST, type Note, readWords, type Words, withWords } from './words.ts';

export interface EditorProps {
  evaluation: Marked;
  /** The frame on show. */
  now: number;
  marks: Marks | undefined;
  onChange(marks: Marks | undefined): void;
}

/** Calls `onPick` with the place of the next press in the picture. Meanwhile the picture's handles do nothing. */
function awaitPress(scene: HTMLElement, onPick: (point?: Point) => void): () => void {
  const listening = new AbortController();
  const { signal } = listening;
  function pick({ clientX, clientY }: MouseEvent): void {
    const toPicture = scene.querySelector<SVGSVGElement>('[data-scene]')?.getScreenCTM()?.inverse();
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(toPicture);
    onPick([x, y]);
  }
  scene.addEventListener('click', pick, { signal });
  addEventListener('keydown', ({ key }) => key === 'Escape' && onPick(), { signal });
  scene.toggleAttribute('data-pointing', true);
  scene.scrollIntoView({ block: 'nearest' });
  return () => {
    listening.abort();
    scene.toggleAttribute('data-pointing', false);
  };
}

/** The form in which a writer gives a picture a title and notes. */
export function NotesEditor({ evaluation, now, marks, onChange }: EditorProps): VNode {
  const plain: Evaluation = evaluation.marked?.plain ?? evaluation;
  // A link holds no empty note or trailing space, so the words are kept here as they are typed.
  const [draft, setDraft] = useState<Words>(() => readWords(marks));
  const spelled = (words: Words): string => JSON.stringify(withWords(undefined, words));
  const linked = readWords(marks);
  const words = spelled(draft) === spelled(linked) ? draft : linked;
  const { title, notes } = words;
  const [pointing, setPointing] = useState<number>();
  const [landmarks, setLandmarks] = useState<Landmarks>();
  const root = useRef<HTMLDivElement>(null);
  const sceneOf = (): HTMLElement => root.current?.closest('form')?.querySelector('.scene') as HTMLElement;
  const lookOver = (): Landmarks =>
    pinnableIn(plain, (sceneOf().querySelector('[data-scene]')?.getAttribute('data-scene') ?? 'wide') as Shape, now);

  function edit(changes: Partial<Words>): void {
    setDraft({ ...words, ...changes });
    onChange(withWords(marks, { ...words, ...changes }));
  }
  const editNote = (index: number, changes: Partial<Note>): void =>
    edit({ notes: notes.with(index, { ...(notes[index] as Note), ...changes }) });

  // The form may load after its drawer has opened, and so has to bring itself into view.
  useLayoutEffect(() => void root.current?.scrollIntoView({ block: 'nearest' }), []);

  // The update is delayed, so that a drag or playback does not draw every scene twice.
  useLayoutEffect(() => {
    const timer = setTimeout(() => setLandmarks(lookOver()), landmarks ? 150 : 0);
    return () => clearTimeout(timer);
  }, [plain, now]);

  useLayoutEffect(() => {
    if (pointing === undefined) return undefined;
    return awaitPress(sceneOf(), (point) => {
      const pin = point && pinAt(point, lookOver());
      if (pin) editNote(pointing, { pin });
      setPointing(undefined);
    });
  }, [pointing, plain, now, marks, draft]);

  const added = useRef(false);
  useLayoutEffect(() => {
    if (added.current) root.current?.querySelector<HTMLElement>('fieldset:last-of-type input')?.focus();
    added.current = false;
  });

  function add(): void {
    const pin = { to: 'frame', frame: now } as const;
    added.current = true;
    edit({ notes: [...notes, { text: '', pin: runsOverTime(plain) && targetOf(pin, lookOver()) ? pin : undefined }] });
  }

  function remove(index: number): void {
    setPointing(undefined);
    edit({ notes: notes.toSpliced(index, 1) });
    root.current?.querySelector('input')?.focus({ preventScroll: true });
  }

  return (
    <div class="notes-editor" ref={root}>
      <label>
        Your title
        <input
          dir="auto"
          maxLength={MOST.titleLetters}
          value={title}
          onInput={({ currentTarget }) => edit({ title: currentTarget.value })}
        />
      </label>
      {notes.map((note, index) => (
        <NoteFields
          number={index + 1}
          note={note}
          now={now}
          landmarks={landmarks}
          pointing={pointing === index}
          onPoint={() => setPointing(pointing === index ? undefined : index)}
          onChange={(changes) => editNote(index, changes)}
          onRemove={() => remove(index)}
        />
      ))}
      <p>
        <button type="button" disabled={notes.length >= MOST.notes} onClick={add}>
          Add a note
        </button>
        <span>
          Up to {MOST.notes} notes of {MOST.noteLetters} characters, and a title of {MOST.titleLetters}. They are kept
          in the link.
        </span>
      </p>
    </div>
  );
}
