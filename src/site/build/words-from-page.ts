import type { ESTree, Plugin } from 'vite';

/** Figure.astro hands these to the viewer in the page, which shows them anyway. */
const IN_THE_PAGE = ['title', 'caption'];

function definedProperties({ body }: ESTree.Program): ESTree.ObjectPropertyKind[] {
  const call = body.find((node) => node.type === 'ExportDefaultDeclaration')?.declaration;
  const definition = call?.type === 'CallExpression' ? call.arguments[0] : undefined;
  return definition?.type === 'ObjectExpression' ? definition.properties : [];
}

/** Takes the title and caption out of an article's copy of each figure. They are up to 1 kB of its gzipped script. */
export function wordsFromPage(): Plugin {
  return {
    name: 'words-from-page',
    transform: {
      filter: { id: /\/src\/figures\/[\w-]+\/[\w-]+\.tsx\?of=/ },
      handler(source) {
        let code = source;
        for (const property of definedProperties(this.parse(source)).toReversed()) {
          if (property.type !== 'Property' || property.key.type !== 'Identifier') continue;
          const { key, start, end } = property;
          // An empty spread keeps the commas valid, and the minifier drops it.
          if (IN_THE_PAGE.includes(key.name)) code = `${code.slice(0, start)}...{}${code.slice(end)}`;
        }
        return { code, map: null };
      },
    },
  };
}
