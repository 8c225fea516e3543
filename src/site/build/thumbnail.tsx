import { PEN } from '../../drawing/picture.tsx';
import { blankRegistry, RegistryContext } from '../../drawing/registry.ts';
import type { Figure } from '../../figures/define.ts';
import { drawScene, sceneBox } from '../../figures/evaluate.tsx';
import { toXml } from '../../viewer/export/xml.ts';
import { evaluateAt } from '../evaluations.ts';
import { themeVariables } from '../theme.ts';

/** In an `img`, the media query answers to the colour scheme of the page around it. */
const CSS = `:root{${themeVariables('light')};background:var(--card)}@media(prefers-color-scheme:dark){:root{${themeVariables('dark')}}}`;

/** A figure's scene without its words and timeline, which would be too small to read. */
export function thumbnailSvg(figure: Figure): string {
  const evaluation = evaluateAt(figure);
  const registry = blankRegistry();
  const scene = toXml(
    <RegistryContext.Provider value={registry}>{drawScene(evaluation, 'wide')}</RegistryContext.Provider>,
  );
  const { width, height: whole } = sceneBox(evaluation, 'wide');
  const height = registry.timeline?.width && registry.timeline.width > width * 0.9 ? registry.timeline.y : whole;
  return toXml(
    <svg
      xmlns="http://www.w3.org/2000/svg"
      viewBox={`0 0 ${width} ${height}`}
      width={width}
      height={height}
      aria-hidden="true"
      {...PEN}
    >
      <style>{CSS}</style>
      <g dangerouslySetInnerHTML={{ __html: scene }} />
      {registry.handles}
    </svg>,
  );
}
