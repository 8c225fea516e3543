import type { RefObject } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Sight } from './sight.ts';
import type { WebglWorld } from './webgl-world.ts';

/**
 * Paints the sight with three.js on a canvas behind `opening`, a shape in an SVG picture, and returns whether that is
 * working. If three.js fails to load or loses its context, the SVG painting stays.
 */
export function useWebgl(opening: RefObject<SVGGraphicsElement>, sight: Sight): boolean {
  const [world, setWorld] = useState<WebglWorld>();

  useLayoutEffect(() => {
    const context = document.createElement('canvas').getContext('webgl2', { antialias: true });
    if (!context) return undefined;
    let made: WebglWorld | undefined;
    let stopped = false;
    const stop = (): void => {
      stopped = true;
      made?.dispose();
      made = undefined;
      setWorld(undefined);
    };
    context.canvas.addEventListener('webglcontextlost', stop);
    import('./webgl-world.ts')
      .then(({ WebglWorld }) => {
        if (stopped) return;
        made = new WebglWorld(context, opening.current as SVGGraphicsElement);
        setWorld(made);
      })
      .catch(stop);
    return () => {
      stop();
      // A page may hold only a few contexts, and would otherwise keep this one until it is collected.
      context.getExtension('WEBGL_lose_context')?.loseContext();
    };
  }, []);

  useLayoutEffect(() => world?.show(sight), [world, sight]);
  return world !== undefined;
}
