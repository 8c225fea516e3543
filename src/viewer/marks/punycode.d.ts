/** The part of punycode.js that is used; the package has no types of its own. */
declare module 'punycode.js' {
  const punycode: { encode(text: string): string; decode(text: string): string };
  export default punycode;
}
