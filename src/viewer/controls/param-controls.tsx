import type { VNode } from 'preact';
import { useMemo, useRef } from 'preact/hooks';
import { consoleName } from '../../figures/follow.ts';
import type { Param } from '../../figures/params.ts';
import { applies, gameOf, isWhole, limitsOf } from '../../figures/state.ts';
import type { LiveFigure } from '../hooks/use-figure.ts';
import { ChoiceControl } from './choice-control.tsx';
import { type Group, isMenu, placeControls } from './placement.ts';
import { SliderControl } from './slider-control.tsx';

/**
 * One parameter's control. It is drawn again only when its own setting changes, which spares playback and other
 * sliders.
 */
function ParamControl({ live, name, param }: { live: LiveFigure; name: string; param: Param }): VNode | null {
  const { figure, settings } = live.evaluation;
  const setting = settings[name];
  const hidden = !applies(figure.params, name, settings);
  const latest = useRef(live);
  latest.current = live;
  const whole = param.kind === 'slider' && isWhole(param, gameOf(figure.params, settings));
  return useMemo(() => {
    const shared = { id: `${figure.id}.${name}`, name, hidden, cvar: consoleName(figure, name, settings) };
    const set = (value: number | string): void => latest.current.set({ [name]: value });
    const type = (text: string): void => latest.current.type(name, text);
    if (param.kind === 'choice')
      return (
        <ChoiceControl {...shared} param={param} menu={isMenu(name, param)} value={String(setting)} onPick={set} />
      );
    if (param.kind === 'input') return null;
    const [lowest] = limitsOf(param, gameOf(figure.params, settings));
    return (
      <SliderControl {...shared} {...{ param, whole, lowest }} value={Number(setting)} onDrag={set} onType={type} />
    );
  }, [setting, hidden, settings['game']]);
}

export function ParamControls({ live, group }: { live: LiveFigure; group: Group }): VNode {
  const { figure, settings } = live.evaluation;
  return (
    <div class={`controls ${group}`}>
      {placeControls(figure.params, settings)[group].map((name) => (
        <ParamControl key={name} live={live} name={name} param={figure.params[name] as Param} />
      ))}
    </div>
  );
}
