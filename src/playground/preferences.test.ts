import { expect, test } from 'vitest';
import { rebound } from './input/bindings.ts';
import { DEFAULT_PREFERENCES, loadPreferences, saveChange } from './preferences.ts';

function storeHolding(text) {
  let held = text;
  const setItem = (_, value) => {
    held = value;
  };
  return () => ({ getItem: () => held, setItem });
}

test('a change is made to what is saved, so two tabs keep each other’s', () => {
  const store = storeHolding(null);
  const bindings = rebound(DEFAULT_PREFERENCES.bindings, 'forward', 0, 'KeyL');
  saveChange(store, (old) => ({ ...old, fov: 100, bindings, keyNames: { KeyA: 'Q' } }));
  const saved = saveChange(store, (old) => ({ ...old, ghost: false }));
  expect(saved).toEqual({ ...DEFAULT_PREFERENCES, fov: 100, ghost: false, bindings, keyNames: { KeyA: 'Q' } });
  expect(loadPreferences(store)).toEqual(saved);
});

test('version 1 settings open whole, with the wheel the way that they had it', () => {
  const text = `{"version":1,"sensitivity":1.5,"fov":100,"slowSpeed":10,"invert":true,"ghost":false,"guide":false,
    "bindings":{"forward":["KeyI","ArrowUp"],"back":["KeyS","ArrowDown"],"left":["KeyA","ArrowLeft"],
    "right":["KeyD","ArrowRight"],"jump":["Space","WheelDown"],"duck":["ShiftLeft","WheelUp"],"walk":["KeyZ",""],
    "use":["KeyE",""],"fire":["Mouse0",""],"weapon":["KeyQ",""],"restart":["KeyR",""],"slow":["KeyT",""],
    "game":["KeyG",""],"station":["KeyN",""],"lab":["KeyL",""]}}`;
  // The sensitivity has become the whole site's, and src/my-game takes it over.
  const { version, sensitivity, bindings, ...rest } = JSON.parse(text);
  const sprint = DEFAULT_PREFERENCES.bindings.sprint;
  expect(loadPreferences(storeHolding(text))).toEqual({ ...rest, bindings: { ...bindings, sprint }, keyNames: {} });
});

test('a key that version 1 settings use is not taken for sprinting', () => {
  const { bindings } = loadPreferences(storeHolding('{"version":1,"bindings":{"use":["KeyF",""]}}'));
  expect(bindings).toMatchObject({ use: ['KeyF', ''], sprint: ['', ''] });
});

test('whatever makes sense in damaged settings is kept', () => {
  const text = '{"version":1,"fov":999,"sensitivity":"x","invert":true,"bindings":{"jump":["KeyE",4],"duck":7}}';
  expect(loadPreferences(storeHolding(text))).toMatchObject({
    fov: 130,
    invert: true,
    bindings: { jump: ['KeyE', 'WheelUp'], use: ['', ''], duck: DEFAULT_PREFERENCES.bindings.duck },
  });
  for (const junk of ['{', 'null', '3']) expect(loadPreferences(storeHolding(junk))).toEqual(DEFAULT_PREFERENCES);
});

test('blocked storage gives the defaults, and saving says that it failed', () => {
  const blocked = () => {
    throw new DOMException('Blocked', 'SecurityError');
  };
  expect(loadPreferences(blocked)).toEqual(DEFAULT_PREFERENCES);
  expect(saveChange(blocked, (old) => old)).toBeUndefined();
});
