import type { Plugin, Rolldown } from 'vite';

const CHUNKS: Rolldown.CodeSplittingOptions = {
  includeDependenciesRecursively: false,
  groups: [
    { name: (id) => /\/src\/figures\/([a-z-]+)\//.exec(id)?.[1] ?? null },
    // Any page may name a game, but its mechanics load when it is first shown.
    { name: 'games', test: /\/src\/movement\/(games\/(index|\w+\/facts)|facts|game)\.ts$/ },
    { name: (id) => /\/src\/movement\/games\/(\w+)\//.exec(id)?.[1] ?? null },
    {
      name: 'kit',
      test: /\/src\/(drawing|techniques|recording|figures|movement)\/|node_modules\/(preact|d3-array)\//,
      minShareCount: 16,
    },
    // The viewer shares these with the lab and with light pages, in so many ways that each would get a file.
    {
      name: 'basics',
      test: /\/src\/(drawing\/(geometry|palette|format)|movement\/(vector|input)|recording\/halving|figures\/(params|state)|viewer\/links\/(read-value|figure-state|damage|query|mend|paths))\.ts$|vite\/preload-helper/,
    },
    {
      name: 'controls',
      test: /\/src\/(drawing\/picture|figures\/evaluate|viewer\/(controls|hooks|links\/share-link))/,
      minShareCount: 2,
    },
  ],
};

/**
 * Left alone, the bundler makes a file for every figure and every shared part, and dozens of small files gzip far
 * worse than a few large ones. So browsers get one for each article's figures, one for each family of games, one
 * for what many figures use, and two for the viewer's shared parts.
 */
export function browserChunks(): Plugin {
  return {
    name: 'browser-chunks',
    applyToEnvironment: ({ name }) => name === 'client',
    // Astro overrides this in the config, and the groups need it.
    options: (options) => ({ ...options, preserveEntrySignatures: 'allow-extension' }),
    outputOptions: (options) => ({ ...options, codeSplitting: CHUNKS }),
  };
}
