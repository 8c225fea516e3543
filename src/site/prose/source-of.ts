const SOURCES = import.meta.glob<string>(['../../movement/**/*.ts', '!**/*.test.ts'], {
  eager: true,
  query: '?raw',
  import: 'default',
});

/** A top-level function of the core with its comment. The formatter puts its closing brace alone on a line. */
export function sourceOf(file: string, name: string): string {
  const comment = String.raw`(/\*\*(?:(?!\*/)[^])*\*/\n)?`;
  const pattern = new RegExp(String.raw`^${comment}(?:export )?(function ${name}\b[^]*?^\}$)`, 'm');
  const [, doc = '', code] = pattern.exec(SOURCES[`../../movement/${file}`]?.replaceAll('\r\n', '\n') ?? '') ?? [];
  if (!code) throw new Error(`src/movement/${file} has no top-level function "${name}".`);
  // These lines only report to observers.
  return doc + code.replace(/^ *sim\.onPush.*\n/gm, '');
}
