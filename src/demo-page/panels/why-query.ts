import type { Why } from '../../demos/costs/idea.ts';
import { queryOf } from '../../viewer/links/query.ts';

/** The reader's jump is the figure's state, and the same jump with the advised change is its ghost. */
export function queryOfWhy({ values, mended }: Why): string {
  const ghost = Object.entries(mended ? { ...values, ...mended } : {});
  return queryOf([
    ...Object.entries(values),
    ...ghost.map(([name, value]): [string, number | string] => [`ghost.${name}`, value]),
  ]);
}
