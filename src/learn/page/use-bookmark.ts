import { useState } from 'preact/hooks';

/** Where the reader has put themselves in the course. */
export interface Bookmark {
  /** The number of the step, or of the finish. */
  index: number;
  /** The number of the pace, once it is not simply the next to pass. */
  level?: number | undefined;
  pad: boolean;
}

/** Keeps the reader's place in one course with this entry of the history, so that a reload and Back return to it. */
export function useBookmark(course: string, first: Bookmark): [Bookmark, (changes: Partial<Bookmark>) => void] {
  const [bookmark, setBookmark] = useState<Bookmark>(() => history.state?.[course] ?? first);

  function move(changes: Partial<Bookmark>): void {
    const next = { ...bookmark, ...changes };
    history.replaceState({ ...history.state, [course]: next }, '');
    setBookmark(next);
  }

  return [bookmark, move];
}
