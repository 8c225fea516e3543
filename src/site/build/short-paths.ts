import svgpath from 'svgpath';

/** Finer than any path is drawn, so that rounding takes away only the noise of subtraction. */
const DECIMALS = 4;

/** The same drawing with each point given as a step from the last. Steps repeat, so they gzip to about half. */
export function withShortPaths(markup: string): string {
  return markup.replace(
    /(<path[^>]* d=")([^"]+)/g,
    (_, start: string, path: string) => start + svgpath(path).rel().round(DECIMALS).toString(),
  );
}
