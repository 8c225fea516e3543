import type { VNode } from 'preact';
import { useMemo, useRef } from 'preact/hooks';
import { pictureBox } from '../drawing/picture.tsx';
import type { Dial, Input } from '../drawing/registry.ts';
import { pictureOf } from '../figures/evaluate.tsx';
import type { LiveFigure } from './hooks/use-figure.ts';
import { useShape } from './hooks/use-shape.ts';
import { useStage } from './hooks/use-stage.ts';

const NO_WEBGL = 'The 3D view could not start. It needs WebGL, so the drawing stays as it is.';

/** The picture, wired to the figure's state. */
export function Scene({ live, host }: { live: LiveFigure; host: HTMLElement | undefined }): VNode {
  const { evaluation, state, now, progress, stale } = live;
  const { figure, settings } = evaluation;
  const shape = useShape(host);
  const holder = useRef<HTMLDivElement>(null);
  const box = pictureBox(shape ?? 'wide', figure.height[shape ?? 'wide']);
  const showModel = useStage(state.view === '3d', holder, box, {
    notLoaded: () => live.fail('The 3D view'),
    notStarted: () => live.change({ view: undefined }, [NO_WEBGL]),
  });
  const latest = useRef(live);
  latest.current = live;

  function dial(name: string): Dial | undefined {
    const param = figure.params[name];
    return param?.kind === 'slider' ? { ...param, value: Number(settings[name]) } : undefined;
  }

  const pictures = useMemo(() => {
    const input: Input = { set: (changes) => latest.current.set(changes), dial, showModel };
    return (shape ? [shape] : (['wide', 'narrow'] as const)).map((each) => pictureOf(evaluation, each, now, input));
  }, [evaluation, now, shape, showModel]);

  return (
    <div class="scene" data-stale={stale || undefined} aria-busy={progress !== undefined || undefined}>
      <div class="stage" ref={holder} />
      {pictures}
      {progress !== undefined && <progress aria-label="Simulating" value={progress} />}
    </div>
  );
}
