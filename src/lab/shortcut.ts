type Press = Pick<KeyboardEvent, 'key' | 'code' | 'ctrlKey' | 'metaKey' | 'altKey' | 'shiftKey'>;

export function shortcutOf({ key, code, ctrlKey, metaKey, altKey, shiftKey }: Press): 'undo' | 'redo' | undefined {
  // Windows reports AltGr, which types letters such as "ż", as Ctrl and Alt.
  if (!(ctrlKey || metaKey) || altKey) return undefined;
  // A layout of another script has no Z, and takes the key in the place of the US one.
  const letter = (/^[^\p{ASCII}\p{Script=Latin}]/u.test(key) ? code.replace('Key', '') : key).toLowerCase();
  if (letter === 'z') return shiftKey ? 'redo' : 'undo';
  return letter === 'y' ? 'redo' : undefined;
}
