import type { Plugin, Rolldown } from 'vite';

const CHUNKS: Rolldown.CodeSplittingOptions = {
  includeDependenciesRecursively: false,
  groups: [
    { name: (id) => /\/src\/figures\/([a-z-]+)\//.exec(id)?.[1] ?? null },
    // Scripted players read a game's facts without needing its mechanics.
    { name: (id) => /\/src\/movement\/games\/(\w+)\/(?!facts|fade)/.exec(id)?.[1] ?? null },
    {
      name: 'kit',
      test: /\/src\/(drawing|techniques|figures|movement)\/(?!games\/index|any-game)|node_modules\/(preact|d3-array)\//,
      minShareCount: 16,
    },
  ],
};

/**
 * Left alone, the bundler makes a file for every figure and every shared part, and dozens of small files gzip far
 * worse than a few large ones. So browsers get one for each article's figures, one for each family of games, and
 * one for what many figures use.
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
