import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';

const CONFIRM_MSEC = 1600;

/** Where the clipboard is refused or missing, `onRefused` gets the link, to offer it for copying by hand. */
export function CopyLink({ path, onRefused }: { path(): string; onRefused(link: string): void }): VNode {
  const [copied, setCopied] = useState(false);
  useEffect(() => {
    const timer = copied ? setTimeout(() => setCopied(false), CONFIRM_MSEC) : undefined;
    return () => clearTimeout(timer);
  }, [copied]);

  async function copy(): Promise<void> {
    const link = new URL(path(), location.href).href;
    try {
      await navigator.clipboard.writeText(link);
      setCopied(true);
    } catch {
      onRefused(link);
    }
  }

  return (
    <button type="button" class="copy-link" aria-live="polite" onClick={copy}>
      {copied ? 'Copied' : 'Copy link'}
    </button>
  );
}
