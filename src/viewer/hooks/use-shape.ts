import { useLayoutEffect, useState } from 'preact/hooks';
import type { Shape } from '../../drawing/picture.tsx';

/**
 * The least width for the wide picture, whose text would otherwise fall under 11 px. figure.css has the same number.
 */
export const NARROWEST_WIDE = 700;

/** The element that a figure draws in. While the figure is docked, it leaves its place and takes another width. */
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
