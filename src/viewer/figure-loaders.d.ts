/** site/build/figure-loaders.ts writes this module. */
declare module 'virtual:figure-loaders' {
  type Definition = import('../figures/define.ts').AnyDefinition;
  /** Each article's first figure, by its id. */
  export const firstFigures: Record<string, () => Promise<{ default: Definition }>>;
  /** All of an article's figures, each under a name such as "./ducktap.tsx". */
  export const articles: Record<string, () => Promise<{ default: Record<string, Definition> }>>;
}
