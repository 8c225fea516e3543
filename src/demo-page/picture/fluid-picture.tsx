import type { ComponentChildren, RefObject, VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { Box } from '../../drawing/geometry.ts';
import { LabelLayer } from '../../drawing/label.tsx';
import { PEN } from '../../drawing/picture.tsx';
import { blankRegistry, type Input, RegistryContext, useRegistry } from '../../drawing/registry.ts';
import { fontFamily } from '../../drawing/text.ts';

/** The width of an element in pixels, which is 0 until it has been laid out. */
export function useWidth(): [RefObject<HTMLDivElement>, number] {
  const holder = useRef<HTMLDivElement>(null);
  const [width, setWidth] = useState(0);
  useLayoutEffect(() => {
    const element = holder.current as HTMLDivElement;
    const observer = new ResizeObserver(() => setWidth(element.clientWidth));
    observer.observe(element);
    setWidth(element.clientWidth);
    return () => observer.disconnect();
  }, []);
  return [holder, width];
}

function Labels({ box }: { box: Box }): VNode {
  const { labels, obstacles } = useRegistry();
  return <LabelLayer labels={labels} obstacles={obstacles} bounds={box} />;
}

interface FluidPictureProps {
  box: Box;
  label: string;
  input: Input;
  children: ComponentChildren;
}

/** A picture for the drawing parts. Unlike a figure's it has any width, as it lies in a column of the page. */
export function FluidPicture({ box, label, input, children }: FluidPictureProps): VNode {
  const registry = Object.assign(useMemo(blankRegistry, []), blankRegistry(input));
  return (
    <svg
      data-scene="demo"
      viewBox={`0 0 ${box.width} ${box.height}`}
      role="img"
      aria-label={label}
      font-family={fontFamily('plain')}
      {...PEN}
    >
      <RegistryContext.Provider value={registry}>
        <g>{children}</g>
        <Labels box={box} />
      </RegistryContext.Provider>
    </svg>
  );
}
