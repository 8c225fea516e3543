import { DEMOS_THAT_OPEN, FILE_KINDS, type FileKind } from '../runs/file-kind.ts';
import { DemoError } from './demo.ts';

const WHAT_OPENS = `Wishdir opens ${DEMOS_THAT_OPEN}.`;

/** The error for a file that was given as a demo and is something else. */
export function refusal(kind: FileKind | undefined): DemoError {
  if (!kind) return new DemoError(`This file is not a demo. ${WHAT_OPENS} Run files (.json) open in the lab.`);
  const found = `This is ${FILE_KINDS[kind]}.`;
  if (kind === 'archive') return new DemoError(`${found} Unpack it first, and open the .dem or .replay inside.`);
  if (kind === 'goldsrcMap') return new DemoError(`${found} It goes beside a demo that was recorded on it.`);
  return new DemoError(`${found} ${WHAT_OPENS}`);
}
