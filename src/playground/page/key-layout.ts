type WithLayout = Navigator & { keyboard?: { getLayoutMap(): Promise<Map<string, string>> } };

/** Reports the letter that each key types. Only Chromium tells in advance; elsewhere a key has to be pressed first. */
export function watchLayout(learn: (letters: [code: string, letter: string][]) => void): void {
  // A frame from another site is refused the layout, and learns it from the presses too.
  (navigator as WithLayout).keyboard?.getLayoutMap().then(
    (layout) => learn([...layout]),
    () => {},
  );
  addEventListener('keydown', ({ code, key, shiftKey, altKey, ctrlKey, metaKey }) => {
    if (key?.length === 1 && !(shiftKey || altKey || ctrlKey || metaKey)) learn([[code, key]]);
  });
}
