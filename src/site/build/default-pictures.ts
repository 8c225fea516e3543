import type { Figure } from '../../figures/define.ts';
import { posterSvg } from '../../viewer/export/poster.tsx';
import { figurePath } from '../../viewer/links/paths.ts';
import { evaluateAt } from '../evaluations.ts';
import { embeddedFontCss } from './picture-fonts.ts';
import { rasterise } from './rasterise.ts';

const PNG_WIDTH = 1520;

let fontCss: Promise<string> | undefined;

function defaultPoster(figure: Figure, css = ''): string {
  const address = new URL(figurePath(figure), import.meta.env.SITE).href;
  return posterSvg(evaluateAt(figure), { theme: 'light', address, css });
}

export async function defaultSvg(figure: Figure): Promise<string> {
  fontCss ??= embeddedFontCss();
  return defaultPoster(figure, await fontCss);
}

export function defaultPng(figure: Figure): Promise<Uint8Array<ArrayBuffer>> {
  return rasterise(defaultPoster(figure), PNG_WIDTH);
}
