import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { type ConfigLine, LONGEST_CONFIG, readConfig } from '../config.ts';
import type { MyGame } from '../my-game.ts';
import { isSameGame } from '../same-game.ts';
import { setMyGame, setMyMouse } from '../stored.ts';

const MOST_LINES_LISTED = 200;

function counted(lines: readonly ConfigLine[]): string {
  return lines.length === 1 ? '1 line' : `${lines.length} lines`;
}

function Lines({ lines }: { lines: readonly ConfigLine[] }): VNode {
  return (
    <ul>
      {lines.slice(0, MOST_LINES_LISTED).map(({ text, used, remark }) => (
        <li data-used={used || undefined}>
          <code>{text}</code> {remark && <span>{used ? remark : `not used: ${remark}`}</span>}
        </li>
      ))}
      {lines.length > MOST_LINES_LISTED && <li>and {lines.length - MOST_LINES_LISTED} more</li>}
    </ul>
  );
}

/** A config is laid over the chosen game as soon as it is pasted. Editing it starts from that game again. */
export function PasteConfig({ mine }: { mine: MyGame | undefined }): VNode {
  const [pasted, setPasted] = useState<{ text: string; over: MyGame | undefined; gave: MyGame | undefined }>();
  const text = pasted?.text ?? '';
  // Once the reader changes their game or its rate, here or in another tab, the lines are no longer in force.
  const inForce = pasted !== undefined && pasted.gave?.name === mine?.name && isSameGame(pasted.gave, mine);
  const over = inForce ? pasted.over : mine;
  const tooLong = text.length > LONGEST_CONFIG;
  const lines = useMemo(() => (tooLong ? [] : readConfig(text, over).lines), [text, over?.name, inForce]);
  const [used, others] = [lines.filter((line) => line.used), lines.filter((line) => !line.remark)];

  function use(text: string): void {
    const config = readConfig(text.length > LONGEST_CONFIG ? '' : text, over);
    setPasted({ text, over, gave: config.mine });
    if (config.sensitivity) setMyMouse({ sensitivity: config.sensitivity });
    setMyGame(config.mine);
  }

  return (
    <details>
      <summary>Paste your config or a server’s cvars</summary>
      <textarea
        aria-label="Config or cvars"
        rows={4}
        spellcheck={false}
        autocapitalize="off"
        placeholder={'sv_airaccelerate 100\nsensitivity "1.8"'}
        value={text}
        onInput={({ currentTarget }) => use(currentTarget.value)}
      />
      <p aria-live="polite">
        {tooLong && `That is over ${LONGEST_CONFIG.toLocaleString('en')} characters. Paste only the config.`}
        {!tooLong && lines.length === 0 && 'It is read here, and stays on your machine.'}
        {lines.length > 0 && inForce && `Used ${used.length} of ${counted(lines)}.`}
        {!inForce && used.length > 0 && (
          <button type="button" onClick={() => use(text)}>
            Use {counted(used)} with this game
          </button>
        )}
      </p>
      <Lines lines={lines.filter(({ remark }) => remark)} />
      {others.length > 0 && (
        <details>
          <summary>{counted(others)} that we have no setting for</summary>
          <Lines lines={others} />
        </details>
      )}
    </details>
  );
}
