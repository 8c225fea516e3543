import type { VNode } from 'preact';
import type { Param } from '../../figures/params.ts';
import type { LiveFigure } from '../hooks/use-figure.ts';
import { ChoiceControl } from './choice-control.tsx';
import { SliderControl } from './slider-control.tsx';

export type Group = 'game' | 'main' | 'tucked';

export function groupOf(name: string, { kind, tucked }: Param): Group | undefined {
  if (kind === 'input') return undefined;
  if (name === 'game') return 'game';
  return tucked ? 'tucked' : 'main';
}

export function ParamControls({ live, group }: { live: LiveFigure; group: Group }): VNode {
  const { figure, settings } = live.evaluation;
  const controls = Object.entries(figure.params)
    .filter(([name, param]) => groupOf(name, param) === group)
    .map(([name, param]) => {
      if (param.kind === 'input') return null;
      const shared = { id: `${figure.id}.${name}`, name };
      const set = (value: number | string): void => live.set({ [name]: value });
      const type = (text: string): void => live.type(name, text);
      return param.kind === 'slider' ? (
        <SliderControl {...shared} param={param} value={Number(settings[name])} onDrag={set} onType={type} />
      ) : (
        <ChoiceControl {...shared} param={param} value={String(settings[name])} onPick={set} />
      );
    });
  return <div class={`controls ${group}`}>{controls}</div>;
}
