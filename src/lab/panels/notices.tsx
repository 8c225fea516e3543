import type { VNode } from 'preact';
import { Button } from './fields.tsx';

export interface Notice {
  text: string;
  /** Browsers remember that a script failed, so only a reload can fetch it again. */
  retry?: (() => void) | 'reload' | undefined;
  /** A notice without this stays until its cause is gone. */
  dismiss?(): void;
}

export function Notices({ notices }: { notices: readonly (Notice | undefined)[] }): VNode {
  const line = ({ text, retry, dismiss }: Notice): VNode => (
    <div key={text}>
      <p>{text}</p>
      {retry === 'reload' ? (
        <button type="button" data-retry>
          Try again
        </button>
      ) : (
        retry && <Button label="Try again" onClick={retry} />
      )}
      {dismiss && <Button label="Dismiss" onClick={dismiss} />}
    </div>
  );
  return (
    <div class="message" role="status">
      {notices.map((notice) => notice && line(notice))}
    </div>
  );
}
