import { useLayoutEffect, useState } from 'preact/hooks';

export function useOnScreen(host: HTMLElement | undefined): boolean {
  const [onScreen, setOnScreen] = useState(false);
  useLayoutEffect(() => {
    if (!host) return undefined;
    const observer = new IntersectionObserver((entries) => setOnScreen(entries.at(-1)?.isIntersecting ?? false));
    observer.observe(host);
    return () => observer.disconnect();
  }, [host]);
  return onScreen;
}
