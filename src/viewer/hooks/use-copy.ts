import { useEffect, useState } from 'preact/hooks';

const CONFIRM_MSEC = 1600;

/** Runs a write to the clipboard, and says for a moment that it worked. `copy` answers whether it was allowed. */
export function useCopy(): { copied: boolean; copy(write: () => Promise<void>): Promise<boolean> } {
  const [copied, setCopied] = useState(false);
  useEffect(() => {
    const timer = copied ? setTimeout(() => setCopied(false), CONFIRM_MSEC) : undefined;
    return () => clearTimeout(timer);
  }, [copied]);

  async function copy(write: () => Promise<void>): Promise<boolean> {
    try {
      await write();
      setCopied(true);
      return true;
    } catch {
      return false;
    }
  }

  return { copied, copy };
}
