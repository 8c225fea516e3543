/** The files that people bring by mistake, or to the wrong place. */
export const FILE_KINDS = {
  goldsrcDemo: 'a CS 1.6 or Half-Life demo',
  gokzReplay: 'a GOKZ replay',
  goldsrcMap: 'a CS 1.6 or Half-Life map',
  hltvDemo: 'an HLTV demo, which holds neither the players’ keys nor their exact speeds',
  sourceDemo: 'a Source demo, as CS:GO, CS:S, TF2 and Portal record',
  cs2Demo: 'a Counter-Strike 2 demo',
  quake3Demo: 'a Quake III demo, which holds no keys',
  kztimerRecording: 'a KZTimer recording',
  tasScript: 'a Bunnymod XT script (.hltas)',
  sourceMap: 'a Source map',
  source2Package: 'a Valve package (.vpk), such as a Counter-Strike 2 map',
  quakeMap: 'a map of one of the Quake games',
  archive: 'an archive',
} as const;

export type FileKind = keyof typeof FILE_KINDS;

/** `kindOf` looks no further into a file than this. */
export const HEAD_BYTES = 65_536;

const SIGNATURES: readonly (readonly [FileKind, ...starts: string[]])[] = [
  ['goldsrcDemo', 'HLDEMO\0'],
  ['gokzReplay', 'zkog'],
  ['sourceDemo', 'HL2DEMO\0'],
  ['cs2Demo', 'PBDEMS2'],
  ['kztimerRecording', '\x0d\xf0\xad\xba'],
  ['sourceMap', 'VBSP'],
  ['source2Package', '\x34\x12\xaa\x55'],
  ['quakeMap', 'IBSP', 'BSP2'],
  ['archive', 'PK\x03\x04', 'Rar!', '7z\xbc\xaf', '\x1f\x8b', 'BZh', '\xfd7zXZ', '\x28\xb5\x2f\xfd'],
];

/** A map begins with nothing but its version. */
const MAP_VERSIONS = new Map<number, FileKind>([
  [29, 'quakeMap'],
  [30, 'goldsrcMap'],
]);

/** Where the messages of a GoldSrc demo's first packet begin. */
const FIRST_MESSAGE_AT = 1021;
const [PRINT_MESSAGE, HLTV_MESSAGE] = [8, 50];
const LONGEST_QUAKE3_BLOCK = 16_384;

/** An HLTV proxy prints a greeting, and then announces itself. */
function isHltvDemo(bytes: Uint8Array): boolean {
  const messages = bytes.subarray(FIRST_MESSAGE_AT, HEAD_BYTES);
  return messages[messages[0] === PRINT_MESSAGE ? messages.indexOf(0) + 1 : 0] === HLTV_MESSAGE;
}

/** A Quake III demo has no signature, but is a chain of numbered blocks, each with its length. */
function isQuake3Demo(view: DataView): boolean {
  let [at, number] = [0, -1];
  for (let block = 0; block < 3; block++) {
    if (at + 8 > view.byteLength) return false;
    const [next, length] = [view.getInt32(at, true), view.getInt32(at + 4, true)];
    if (next <= number || length <= 0 || length > LONGEST_QUAKE3_BLOCK) return false;
    [at, number] = [at + 8 + length, next];
  }
  return true;
}

/** Tells a file's kind from its first bytes, whatever it is called. */
export function kindOf(bytes: Uint8Array): FileKind | undefined {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  const start = String.fromCharCode(...bytes.subarray(0, 64));
  const [kind] = SIGNATURES.find(([, ...starts]) => starts.some((each) => start.startsWith(each))) ?? [];
  if (kind === 'goldsrcDemo' && isHltvDemo(bytes)) return 'hltvDemo';
  if (kind) return kind;
  if (/^(\xef\xbb\xbf)?version \d+\s*\n/.test(start)) return 'tasScript';
  if (isQuake3Demo(view)) return 'quake3Demo';
  return bytes.length >= 4 ? MAP_VERSIONS.get(view.getInt32(0, true)) : undefined;
}

export const DEMOS_THAT_OPEN = 'a CS 1.6 or Half-Life demo (.dem) that the player recorded, or a GOKZ .replay';

/** Gives the message for someone who opened this kind of file in place of a run. */
export function insteadOfRun(kind: FileKind): string {
  const found = `This is ${FILE_KINDS[kind]}.`;
  const places = 'the page “Your demo”, or “wishdir demo”,';
  if (kind === 'archive') return `${found} Unpack it, and open the run file (.json) inside.`;
  if (kind === 'goldsrcMap') return `${found} Give it to ${places} beside a demo of it.`;
  if (kind === 'goldsrcDemo' || kind === 'gokzReplay') {
    return `${found} Open it with ${places} which turns each of its jumps into a run.`;
  }
  return `${found} Wishdir cannot open it. A run file (.json) opens here, and ${places} takes ${DEMOS_THAT_OPEN}.`;
}
