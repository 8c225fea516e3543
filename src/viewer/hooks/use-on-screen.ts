import { useLayoutEffect, useState } from 'preact/hooks';
import { formOf } from './use-shape.ts';

export function useOnScreen(host: HTMLElement | undefined): boolean {
  const [onScreen, setOnScreen] = useState(false);
  useLayoutEffect(() => {
    if (!host) return undefined;
    const observer = new IntersectionObserver((entries) => setOnScreen(entries.at(-1)?.isIntersecting ?? false));
    observer.observe(formOf(host));
    return () => observer.disconnect();
  }, [host]);
  return onScreen;
}
