import type { ComponentChildren, VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Box } from './geometry.ts';
import { type Headline, HeadlineBand, spoken } from './headline.tsx';
import { LabelLayer } from './label.tsx';
import { blankRegistry, type Input, RegistryContext, useRegistry } from './registry.ts';
import { fontFamily } from './text.ts';

export type Shape = 'wide' | 'narrow';

export const SHAPES = {
  wide: { width: 760, headline: 52 },
  narrow: { width: 340, headline: 68 },
} as const;

/** The whole picture. The scene starts at y = 0, and the headline lies above it. */
export function pictureBox(shape: Shape, sceneHeight: number): Box {
  const { width, headline } = SHAPES[shape];
  return { x: 0, y: -headline, width, height: headline + sceneHeight };
}

export const PEN = { fill: 'none', 'stroke-linecap': 'round', 'stroke-linejoin': 'round' } as const;

function TopLayer({ scene }: { scene: Box }): VNode {
  const { labels, obstacles, handles } = useRegistry();
  return (
    <>
      <LabelLayer labels={labels} obstacles={obstacles} bounds={scene} />
      {handles}
    </>
  );
}

interface PictureProps {
  shape: Shape;
  scene: Box;
  headline: Headline;
  input?: Input | undefined;
  children: ComponentChildren;
}

export function Picture({ shape, scene, headline, input, children }: PictureProps): VNode {
  const { y, width, height } = pictureBox(shape, scene.height);
  // The same object is reused and cleared, since a new one would make Preact render every label a second time.
  const registry = Object.assign(useMemo(blankRegistry, []), blankRegistry(input));
  return (
    // biome-ignore lint/a11y/useSemanticElements: as an image it would hide its handles from screen readers
    <svg
      data-scene={shape}
      viewBox={`0 ${y} ${width} ${height}`}
      width={width}
      height={height}
      role="group"
      aria-label={spoken(headline)}
      {...PEN}
      font-family={fontFamily('plain')}
    >
      <RegistryContext.Provider value={registry}>
        <g>{children}</g>
        <HeadlineBand headline={headline} box={{ x: 0, y, width, height: -y }} narrow={shape === 'narrow'} />
        <TopLayer scene={scene} />
      </RegistryContext.Provider>
    </svg>
  );
}
