import type { Figure } from '../../figures/define.ts';
import { PNG_SCALE, posterSvg } from '../../viewer/export/poster.tsx';
import { figurePath } from '../../viewer/links/paths.ts';
import { evaluateAt } from '../evaluations.ts';
import { fontOutlines } from './font-outlines.ts';
import { rasterise } from './rasterise.ts';

export async function defaultSvg(figure: Figure): Promise<string> {
  const { SITE } = import.meta.env;
  const address = SITE ? new URL(figurePath(figure, { tweaks: {} }), SITE).href : undefined;
  return posterSvg(evaluateAt(figure), { theme: 'light', address, outlines: await fontOutlines() });
}

export async function defaultPng(figure: Figure): Promise<Uint8Array<ArrayBuffer>> {
  return rasterise(await defaultSvg(figure), PNG_SCALE);
}
