import { useLayoutEffect, useState } from 'preact/hooks';
import type { Shape } from '../../drawing/picture.tsx';

/** Below this, the wide picture's text would shrink under 11 px. The container query in figure.css agrees. */
export const NARROWEST_WIDE = 700;

/** What a figure draws in. It leaves its place, and takes another width, while it is docked. */
export function formOf(host: HTMLElement): HTMLElement {
  return host.querySelector('form') ?? host;
}

export function shapeOf(host: HTMLElement): Shape {
  return formOf(host).clientWidth >= NARROWEST_WIDE ? 'wide' : 'narrow';
}

/** The layout that fits, or none at build time, when the page gets both. */
export function useShape(host: HTMLElement | undefined): Shape | undefined {
  const [shape, setShape] = useState(() => host && shapeOf(host));
  useLayoutEffect(() => {
    if (!host) return undefined;
    const observer = new ResizeObserver(() => setShape(shapeOf(host)));
    observer.observe(formOf(host));
    return () => observer.disconnect();
  }, [host]);
  return shape;
}
