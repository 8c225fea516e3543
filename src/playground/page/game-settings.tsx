import { render, type VNode } from 'preact';
import { brief } from '../../drawing/format.ts';
import { settingField } from '../../movement/check/game-shapes.ts';
import { settingsOf } from '../../movement/settings.ts';
import type { MyGame } from '../../my-game/my-game.ts';
import { withSetting } from '../links.ts';
import type { Playground } from '../playground.ts';
import { part } from './dom.ts';

function inWords(name: string): string {
  return name.replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`).replace(/./, (first) => first.toUpperCase());
}

/** Lists the game's rate and settings, each with its name in the game's console. */
export function showGameSettings(
  { mine, place }: Playground,
  changed: (mine: MyGame) => void,
  refuse: (notice: string) => void,
): void {
  const { game, msec } = mine;
  const settings = settingsOf(game, mine.settings);
  const disabled = place.keepsGame === true;

  function control(name: string, value: string | number | boolean, options?: [string, string][]): VNode {
    function onChange({ currentTarget }: Event): void {
      const field = currentTarget as HTMLInputElement;
      const next = withSetting(mine, name, field.type === 'checkbox' ? String(field.checked) : field.value);
      if (next) changed(next);
      else {
        field.value = String(value);
        refuse(`${inWords(name)} must be ${settingField(game, name).allowed()}.`);
      }
    }
    const shared = { id: `setting-${name}`, name, disabled, onChange };
    if (typeof value === 'boolean') return <input type="checkbox" checked={value} {...shared} />;
    if (!options) return <input type="number" step="any" value={value} {...shared} />;
    return (
      <select value={String(value)} {...shared}>
        {options.map(([option, label]) => (
          <option value={option}>{label}</option>
        ))}
      </select>
    );
  }

  const rates = [...new Set([...game.frame.commonMsec, msec])].sort((one, other) => other - one);
  const names = Object.keys(settings).filter((name) => !game.settingFacts[name]?.unused);
  render(
    <>
      <label class="number" for="setting-msec">
        Rate{' '}
        {control(
          'msec',
          msec,
          rates.map((each) => [String(each), brief(1000 / each, 1)]),
        )}
        <small>{game.frame.rateName === 'tick' ? 'ticks' : 'frames'} a second</small>
      </label>
      {names.map((name) => {
        const { console: cvar, inverted, options, labels } = game.settingFacts[name] ?? {};
        const value = settings[name] ?? '';
        return (
          <label class="number" for={`setting-${name}`} key={`${game.id} ${name}`}>
            {inWords(name)}{' '}
            {control(
              name,
              value,
              options?.map((option) => [option, labels?.[option] ?? option]),
            )}
            <small>{inverted ? `${cvar} ${value ? 0 : 1}` : cvar}</small>
          </label>
        );
      })}
    </>,
    part('game-settings'),
  );
}
