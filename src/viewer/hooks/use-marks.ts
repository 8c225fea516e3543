import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import type { Figure } from '../../figures/define.ts';
import type { Evaluation } from '../../figures/evaluate.tsx';
import type { Marks } from '../links/figure-state.ts';
import type { LoadedMarks } from '../marks/load.ts';
import type { Marked } from '../marks/marked.tsx';

/** Loads the code for a writer's notes and ghost once there are any, and from then on gives the figure with them. */
export function useMarks(
  figure: Figure | undefined,
  plain: Evaluation,
  marks: Marks | undefined,
  notLoaded: () => void,
): [Marked, notices: string[]] {
  const [loaded, setLoaded] = useState<LoadedMarks>();
  useLayoutEffect(() => {
    if (!marks) return setLoaded(undefined);
    let wanted = true;
    import('../marks/load.ts')
      .then(({ loadMarks }) => loadMarks(figure, marks))
      .then((made) => wanted && setLoaded(made), notLoaded);
    return () => {
      wanted = false;
    };
  }, [marks]);
  return [useMemo(() => loaded?.addTo(plain) ?? plain, [plain, loaded]), loaded?.notices ?? []];
}
