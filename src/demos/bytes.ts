export function viewOf(bytes: Uint8Array): DataView {
  return new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
}

/** The text in a field of fixed size, which ends at its first zero. */
export function textAt(bytes: Uint8Array, start: number, size: number): string {
  const field = bytes.subarray(start, start + size);
  const end = field.indexOf(0);
  return String.fromCharCode(...(end < 0 ? field : field.subarray(0, end)));
}

/** A map's name without its folder, and without anything that a terminal would take for a command. */
export function plainMapName(name: string): string {
  return name
    .slice(-260)
    .replace(/^.*[\\/]/s, '')
    .replace(/[^ -~]/g, '?');
}

/** No map or speed comes near this, so a larger number is damage. */
const LARGEST_VALUE = 1e6;

export function floatAt(view: DataView, at: number): number {
  const value = view.getFloat32(at, true);
  return Math.abs(value) < LARGEST_VALUE ? value : 0;
}
