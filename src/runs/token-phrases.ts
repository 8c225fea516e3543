/**
 * A run is too short for compression to learn its field names, so a version 2 token writes each of these phrases as the
 * control character of the same number. JSON escapes those characters in its own strings. Links depend on this list and
 * its order, so it can never change.
 */
const PHRASES = [
  '"version":1',
  '"name":"',
  '"game":"',
  '"settings":{',
  '"world":[',
  '{"box":[[',
  '-65536,-65536,-1024],[',
  '65536',
  '"cut":[[',
  '"kind":"',
  '"start":{"origin":[',
  '],"velocity":[',
  '"ducked":',
  '"state":{',
  '"commands":{',
  '"frames":',
  '"msec":[',
  '"yaw":',
  '"pitch":',
  '"forward":',
  '"side":',
  '"jump":[',
  '"duck":[',
  '{"grid":[',
  '],"bends":"',
  'false,',
  'true,',
  'null,',
  '"onGround":',
  '"inDuck":false,"duckTimer":0,"stamina":',
  ',"viewZ":17,"waterLevel":0,"jumpHeld":',
  '"duckHeld":',
];

export function abbreviated(json: string): string {
  return PHRASES.reduce((text, phrase, code) => text.replaceAll(phrase, String.fromCharCode(code)), json);
}

const PHRASE_BYTES = PHRASES.map((phrase) => new TextEncoder().encode(phrase));

/** Undoes `abbreviated` on any part of its UTF-8, where a byte under 32 is never part of another character. */
export function spelledOut(bytes: Uint8Array): Uint8Array {
  const full = new Uint8Array(bytes.reduce((size, byte) => size + (PHRASE_BYTES[byte]?.length ?? 1), 0));
  let at = 0;
  for (const byte of bytes) {
    const phrase = PHRASE_BYTES[byte];
    if (phrase) full.set(phrase, at);
    else full[at] = byte;
    at += phrase?.length ?? 1;
  }
  return full;
}
