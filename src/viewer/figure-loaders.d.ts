/** site/build/figure-loaders.ts writes this module. */
declare module 'virtual:figure-loaders' {
  type Figures = Record<string, import('../figures/define.ts').AnyDefinition>;

  /** What an article needs at once: its first figure and its recipe. */
  export interface Opening {
    figures: Figures;
    recipe?: import('../recipes/recipe.ts').Recipe;
    rest(): Promise<{ figures: Figures }>;
  }

  const openings: Record<string, () => Promise<Opening>>;
  export default openings;
}
