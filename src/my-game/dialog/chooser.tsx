import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { consoleLines } from '../config.ts';
import { MOUSE_RANGES, type MyGame, rateInWords, USUAL_MOUSE } from '../my-game.ts';
import { PRESET_GROUPS, PRESETS, type Preset } from '../presets.ts';
import { enteredMouse, isKept, myGame, onMyChoice, setMyGame, setMyMouse } from '../stored.ts';
import { NumberField } from './number-field.tsx';
import { PasteConfig } from './paste-config.tsx';

const OWN_SETTINGS = 'The game’s rules, with the settings that you pasted.';

function RateField({ mine }: { mine: MyGame }): VNode | null {
  const { game, msec } = mine;
  const { commonMsec, wholeMsec } = game.frame;
  if (commonMsec.length < 2) return null;
  const lengths = [...new Set([...commonMsec, msec])].sort((a, b) => b - a);
  return (
    <label>
      {wholeMsec ? 'Frame rate' : 'Tick rate'}
      <select
        name="msec"
        value={msec}
        onChange={({ currentTarget }) => setMyGame({ ...mine, msec: Number(currentTarget.value) })}
      >
        {lengths.map((length) => (
          <option value={length}>{rateInWords(game, length)}</option>
        ))}
      </select>
    </label>
  );
}

/** How close we are to the reader's game. It stays in view while the list scrolls. */
function Closeness({ mine, preset }: { mine: MyGame | undefined; preset: Preset | undefined }): VNode {
  if (!mine) return <p>Pick a game, and the figures, advice and playground will open in it.</p>;
  const standIn = mine.standsInFor && PRESETS.find((each) => each.mine.standsInFor === mine.standsInFor);
  return (
    <p>
      <strong>{mine.name}.</strong> {preset?.closeness ?? `${OWN_SETTINGS} ${standIn ? standIn.closeness : ''}`}
      {!isKept() && ' Your browser will not store this, so it lasts for this page only.'}
    </p>
  );
}

/** Every change takes effect at once, and storage is the only state, so another tab's change shows here too. */
export function Chooser({ close }: { close(): void }): VNode {
  const [, setChanges] = useState(0);
  useLayoutEffect(() => onMyChoice(() => setChanges((count) => count + 1)), []);
  const [mine, mouse] = [myGame(), enteredMouse()];
  const preset = PRESETS.find((each) => each.mine.name === mine?.name);
  const lines = mine ? consoleLines(mine) : [];

  return (
    <>
      <div class="top">
        <h2 id="my-game-title">What do you play?</h2>
        {mine && (
          <button type="button" class="plain" onClick={() => setMyGame(undefined)}>
            Clear
          </button>
        )}
        <button type="button" class="done" onClick={close}>
          Done
        </button>
      </div>
      <div class="body">
        {Object.entries(PRESET_GROUPS).map(([group, presets]) => (
          <fieldset>
            <legend>{group}</legend>
            <div>
              {presets.map((each) => (
                <label>
                  <input type="radio" name="preset" checked={each === preset} onChange={() => setMyGame(each.mine)} />
                  {each.label}
                </label>
              ))}
            </div>
          </fieldset>
        ))}
        <div class="fields">
          {(['sensitivity', 'dpi'] as const).map((name) => (
            <NumberField
              name={name}
              label={name === 'dpi' ? 'Mouse DPI' : 'Sensitivity'}
              value={mouse[name] ?? USUAL_MOUSE[name]}
              range={MOUSE_RANGES[name]}
              onEnter={(value) => setMyMouse({ [name]: value })}
            />
          ))}
          {mine && !(preset ? preset.fixedRate : mine.standsInFor) && <RateField mine={mine} />}
        </div>
        <PasteConfig mine={mine} />
        {lines.length > 0 && (
          <p class="settings">
            Changed from {mine?.game.name}: <code>{lines.join('; ')}</code>
          </p>
        )}
      </div>
      <div class="closeness" role="status">
        <Closeness mine={mine} preset={preset} />
      </div>
    </>
  );
}
