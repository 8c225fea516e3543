import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import type { Evaluation } from '../../figures/evaluate.tsx';
import type { Mouse } from '../../my-game/my-game.ts';
import type { throughEyes } from '../through-eyes.tsx';

/** Loads the first-person view once it is `wanted`, and from then on gives the figure drawn that way. */
export function useEyes(
  diagram: Evaluation,
  wanted: boolean,
  mouse: Partial<Mouse>,
  notLoaded: () => void,
): Evaluation {
  const [loaded, setLoaded] = useState<{ throughEyes: typeof throughEyes }>();
  useLayoutEffect(() => {
    if (wanted) import('../through-eyes.tsx').then(setLoaded, notLoaded);
  }, [wanted]);
  return useMemo(() => (wanted && loaded?.throughEyes(diagram, mouse)) || diagram, [diagram, wanted, loaded, mouse]);
}
