import punycode from 'punycode.js';

/** Text that no forum changes, and from which `fieldsOf` trims nothing. */
const PLAIN = /^[a-z\d -]*[a-z\d]$/i;
const ENCODED = 'xn-';
/** Punycode leaves ASCII as it is, so punctuation is first moved here, among the private characters. */
const PRIVATE = 0xe000;

/** Control and private characters, those that XML forbids, and those that reverse the text around them. */
const UNPRINTABLE = /[\p{Cc}\p{Cs}\p{Co}\p{Noncharacter_Code_Point}\u202a-\u202e\u2066-\u2069]/gu;
/** Piled-up accents would reach out of the writer's box and over the site's own words. */
const PILED_ACCENTS = /(\p{M}{3})\p{M}+/gu;

/** One line of printable text. */
export function tidied(text: string): string {
  return text
    .replace(/\s/g, ' ')
    .replace(UNPRINTABLE, '')
    .normalize()
    .replace(PILED_ACCENTS, '$1')
    .replace(/ +/g, ' ')
    .trim();
}

/**
 * Text as letters, digits, hyphens and spaces, for a link. Punycode keeps Latin words legible, and spends about 1.4
 * characters on a Russian letter and 3 on a Chinese one, where percent signs would spend 6 and 9.
 */
export function packText(text: string): string {
  if (text === '' || (PLAIN.test(text) && !text.startsWith(ENCODED))) return text;
  const moved = text.replace(/[!-/:-@[-`{-~]/g, (sign) => String.fromCharCode(PRIVATE + sign.charCodeAt(0)));
  return ENCODED + punycode.encode(moved);
}

/** Text that was typed into a link by hand, or cut short on the way, is shown as it stands. */
export function unpackText(packed: string): string {
  if (!packed.startsWith(ENCODED)) return tidied(packed);
  try {
    const moved = punycode.decode(packed.slice(ENCODED.length));
    return tidied(moved.replace(/[\ue021-\ue07e]/g, (sign) => String.fromCharCode(sign.charCodeAt(0) - PRIVATE)));
  } catch {
    return tidied(packed);
  }
}
