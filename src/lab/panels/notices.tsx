import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from './fields.tsx';

export interface Notice {
  text: string;
  /** Browsers remember that a script failed, so only a reload can fetch it again. */
  retry?: (() => void) | 'reload' | undefined;
  /** A notice without this lasts as long as its cause, and dismissing only hides it. */
  dismiss?(): void;
}

export function Notices({ notices }: { notices: readonly (Notice | undefined)[] }): VNode {
  const [hidden, setHidden] = useState<string[]>([]);
  const lasting = hidden.filter((text) => notices.some((notice) => notice?.text === text));
  if (lasting.length < hidden.length) setHidden(lasting);
  const line = ({ text, retry, dismiss = () => setHidden([...hidden, text]) }: Notice): VNode => (
    <div key={text}>
      <p>{text}</p>
      {retry === 'reload' ? (
        <button type="button" data-retry>
          Try again
        </button>
      ) : (
        retry && <Button label="Try again" onClick={retry} />
      )}
      <Button label="Dismiss" onClick={dismiss} />
    </div>
  );
  return (
    <div class="message" role="status">
      {notices.map((notice) => notice && !hidden.includes(notice.text) && line(notice))}
    </div>
  );
}
