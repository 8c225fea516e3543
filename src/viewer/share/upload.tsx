import type { VNode } from 'preact';
import { readPictureAddress } from './picture-address.ts';

/** Where no address draws this state, the writer uploads the picture and says where it went. */
export function Upload({ pasted, onPaste }: { pasted: string; onPaste(text: string): void }): VNode {
  const { address, problem } = readPictureAddress(pasted);
  const hint = address
    ? 'the snippets below now show it'
    : 'download it, upload it to your guide or any picture host, and paste its address';
  return (
    <div class="snippet upload">
      <p>
        <label for="share-upload">Your picture</label>{' '}
        <span role="status" id="share-upload-status">
          {problem ?? hint}
        </span>
      </p>
      <input
        id="share-upload"
        inputMode="url"
        autocomplete="off"
        placeholder="https://…"
        aria-invalid={problem !== undefined}
        aria-describedby="share-upload-status"
        value={pasted}
        onInput={({ currentTarget }) => onPaste(currentTarget.value)}
      />
    </div>
  );
}
