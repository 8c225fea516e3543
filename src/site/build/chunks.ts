import type { Plugin, Rolldown } from 'vite';
import { articleModules } from './figure-loaders.ts';

/** A part that this many articles use comes with the viewer. */
const COMMON_FROM_ARTICLES = 7;
/** Code that this many families of games use comes with any of them. */
const COMMON_FROM_FAMILIES = 5;

const FAMILY = /\/src\/movement\/games\/(\w+)\//;

/** For each module, the modules that pages ask for and that bring it along. */
function rootsByModule(build: Rolldown.PluginContext): Map<string, Set<string>> {
  const roots = new Map<string, Set<string>>();
  function reach(id: string, root: string): void {
    const known = roots.get(id) ?? new Set();
    if (known.has(root)) return;
    roots.set(id, known.add(root));
    for (const imported of build.getModuleInfo(id)?.importedIds ?? []) reach(imported, root);
  }
  for (const id of build.getModuleIds()) {
    const { isEntry, dynamicImporters = [] } = build.getModuleInfo(id) ?? {};
    if (isEntry || dynamicImporters.length > 0) reach(id, id);
  }
  return roots;
}

function chunkNames(build: Rolldown.PluginContext): Map<string, string | undefined> {
  const articles = articleModules();

  function chunkOf(id: string, roots: string[]): string | undefined {
    const isFor = (part: string): boolean => roots.some((root) => root.includes(part));
    // Pages with no figure need the preloader and the reader's game too, and the missing page mends links.
    if (id.includes('vite/preload-helper') || id.includes('?astro')) return undefined;
    if (isFor('/Recipe.astro')) return 'games';
    if (isFor('/Figure.astro')) return isFor('/404.astro') ? 'links' : 'viewer';

    // Washoi borrows these few lines, and needs nothing else of GoldSrc.
    if (id.endsWith('/goldsrc/hulls.ts')) return 'movement';
    const family = FAMILY.exec(id)?.[1];
    if (family) return family;
    if (roots.filter((root) => FAMILY.test(root)).length >= COMMON_FROM_FAMILIES) return 'movement';

    const [user, ...others] = articles.filter(({ all }) => roots.includes(all));
    if (!user) return undefined;
    if (1 + others.length >= COMMON_FROM_ARTICLES) return 'viewer';
    // What a recipe, a game or another page shares with an article must not bring that article's figures with it.
    if (!roots.every((root) => root === user.all || root.endsWith(user.first))) return undefined;
    return isFor(user.first) ? `${user.article}-first` : user.article;
  }

  return new Map([...rootsByModule(build)].map(([id, roots]) => [id, chunkOf(id, [...roots])]));
}

/**
 * Left alone, the bundler makes a file for every set of importers, and dozens of small files gzip far worse than a
 * few large ones. So modules are gathered by when a reader needs them.
 */
export function browserChunks(): Plugin {
  let names = new Map<string, string | undefined>();
  return {
    name: 'browser-chunks',
    applyToEnvironment: ({ name }) => name === 'client',
    // Astro overrides this in the config, and the groups need it.
    options: (options) => ({ ...options, preserveEntrySignatures: 'allow-extension' }),
    buildEnd() {
      names = chunkNames(this);
    },
    outputOptions: (options) => ({
      ...options,
      codeSplitting: { includeDependenciesRecursively: false, groups: [{ name: (id) => names.get(id) }] },
    }),
  };
}
