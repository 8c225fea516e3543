import { hydrate } from 'preact';
import { shapeOf } from '../viewer/hooks/use-shape.ts';
import { Lab } from './lab.tsx';

export function wakeLab(host: HTMLElement): void {
  host.querySelector(`[data-scene]:not([data-scene=${shapeOf(host)}])`)?.remove();
  hydrate(<Lab host={host} />, host);
}
