import { resolve } from 'node:path';
import type { Plugin, Rolldown } from 'vite';
import { ARTICLE_MODULE } from './figure-loaders.ts';

const VIEWER = resolve('src/viewer/wake.tsx');
const ALL_GAMES = resolve('src/movement/games/load-all.ts');
const FAMILY = /\/src\/movement\/games\/(\w+)\//;
/** A copy of a module has the name of the page that owns it after its id. */
const COPY = /\?of=([\w-]+)$/;
/** This page redirects a damaged link, and should not wait for the viewer to do so. */
const MISSING_PAGE = /\/(404)\.astro/;

/** A module, and all that it imports at once. */
async function broughtBy(build: Rolldown.PluginContext, root: string): Promise<Set<string>> {
  const ids = new Set([root]);
  for (const id of ids) {
    const { importedIds } = await build.load({ id, resolveDependencies: true });
    for (const imported of importedIds) ids.add(imported);
  }
  return ids;
}

/** The chunk of each module that articles share. What games of several families use comes with the viewer. */
async function sharedChunks(build: Rolldown.PluginContext): Promise<Map<string, string>> {
  const chunks = new Map<string, string>();
  for (const id of await broughtBy(build, ALL_GAMES)) {
    // Washoi borrows GoldSrc's hulls, and needs nothing else of that family.
    const family = id.endsWith('/goldsrc/hulls.ts') ? undefined : FAMILY.exec(id)?.[1];
    if (id !== ALL_GAMES) chunks.set(id, family ?? 'viewer');
  }
  for (const id of await broughtBy(build, VIEWER)) chunks.set(id, 'viewer');
  return chunks;
}

/**
 * Left alone, the bundler makes a file for every set of importers, and dozens of small files gzip far worse than a
 * few large ones. So articles share only the viewer and the games. Each has its own copy of every other module that it
 * imports, cut down to what it uses, in the first of its two files to need it.
 */
export function browserChunks(): Plugin {
  let shared: Promise<Map<string, string>> | undefined;
  let chunks = new Map<string, string>();
  return {
    name: 'browser-chunks',
    apply: 'build',
    enforce: 'pre',
    applyToEnvironment: ({ name }) => name === 'client',
    // Astro overrides this in the config, and the groups need it.
    options: (options) => ({ ...options, preserveEntrySignatures: 'allow-extension' }),
    async resolveId(source, importer = '') {
      const owner = (COPY.exec(importer) ?? MISSING_PAGE.exec(importer))?.[1] ?? ARTICLE_MODULE.exec(importer)?.[2];
      if (!owner || ARTICLE_MODULE.test(source)) return undefined;
      const resolved = await this.resolve(source, importer.replace(COPY, ''));
      shared ??= sharedChunks(this);
      if (!resolved || (owner !== '404' && (await shared).has(resolved.id))) return resolved;
      return { ...resolved, id: `${resolved.id}?of=${owner}` };
    },
    async buildEnd() {
      chunks = new Map(await shared);
      // Sorting puts each opening ahead of the rest.
      for (const root of [...this.getModuleIds()].sort()) {
        const [, part, article] = ARTICLE_MODULE.exec(root) ?? [];
        if (!article) continue;
        const name = part === 'opening' ? `${article}-opening` : article;
        for (const id of await broughtBy(this, root)) if (!chunks.has(id)) chunks.set(id, name);
      }
    },
    outputOptions: (options) => ({
      ...options,
      // The minifier can inline a `const` where it must keep a `var`.
      topLevelVar: false,
      codeSplitting: {
        includeDependenciesRecursively: false,
        groups: [{ name: (id) => chunks.get(id), debugName: 'by first need' }],
      },
    }),
  };
}
