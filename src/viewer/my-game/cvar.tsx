import type { VNode } from 'preact';

/** A setting's name in the game's console, to follow its control's label. */
export function Cvar({ name }: { name: string | undefined }): VNode | null {
  return name ? <span class="cvar"> {name}</span> : null;
}
