import type { RefObject } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import type { Box } from '../../drawing/geometry.ts';
import type { Model } from '../../drawing/solids.ts';
import type { Stage } from '../../three-d/stage.ts';

/** Loads three.js once it is `wanted`, and gives a painter for models when it is ready. */
export function useStage(
  wanted: boolean,
  holder: RefObject<HTMLElement>,
  picture: Box,
  failures: { notLoaded(): void; notStarted(): void },
): ((model: Model) => void) | undefined {
  const [stage, setStage] = useState<Stage>();

  useLayoutEffect(() => {
    if (!wanted) return undefined;
    let made: Stage | undefined;
    let cancelled = false;
    import('../../three-d/stage.ts')
      .then(({ Stage }) => {
        if (cancelled) return;
        made = new Stage(holder.current as HTMLElement);
        setStage(made);
      }, failures.notLoaded)
      .catch(failures.notStarted);
    return () => {
      cancelled = true;
      made?.dispose();
      setStage(undefined);
    };
  }, [wanted]);

  return useMemo(
    () => (wanted && stage ? (model: Model) => stage.show(model, picture) : undefined),
    [wanted, stage, picture.width, picture.height],
  );
}
