import type { VNode } from 'preact';
import { readPictureAddress } from './picture-address.ts';

interface UploadProps {
  /** The server's picture, which may lack some of the writer's letters. */
  served: string | undefined;
  pasted: string;
  onPaste(text: string): void;
}

function advice(served: string | undefined): VNode | string {
  if (!served) return 'download it, upload it to your guide or any picture host, and paste its address';
  return (
    <>
      only if{' '}
      <a href={served} target="_blank" rel="noopener">
        the server’s picture
      </a>{' '}
      has boxes for your letters: upload yours, and paste its address
    </>
  );
}

/** Where no address is sure to draw this state, the writer uploads the picture and says where it went. */
export function Upload({ served, pasted, onPaste }: UploadProps): VNode {
  const { address, problem } = readPictureAddress(pasted);
  const hint = address ? 'the snippets below now show it' : advice(served);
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
