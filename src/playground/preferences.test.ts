import { expect, test } from 'vitest';
import { rebound } from './input/bindings.ts';
import { DEFAULT_PREFERENCES, loadPreferences, savePreferences } from './preferences.ts';

function storeHolding(text) {
  let held = text;
  const setItem = (_, value) => {
    held = value;
  };
  return () => ({ getItem: () => held, setItem });
}

test('saved settings come back whole', () => {
  const store = storeHolding(null);
  const bindings = rebound(DEFAULT_PREFERENCES.bindings, 'forward', 0, 'KeyL');
  const preferences = { ...DEFAULT_PREFERENCES, sensitivity: 1.25, ghost: false, bindings };
  expect(savePreferences(store, preferences)).toBe(true);
  expect(JSON.parse(store().getItem()).version).toBe(1);
  expect(loadPreferences(store)).toEqual(preferences);
});

test('whatever makes sense in damaged settings is kept', () => {
  const text = '{"version":1,"fov":999,"sensitivity":"x","invert":true,"bindings":{"jump":["KeyE",4],"duck":7}}';
  expect(loadPreferences(storeHolding(text))).toMatchObject({
    fov: 130,
    sensitivity: 3,
    invert: true,
    bindings: { jump: ['KeyE', 'WheelDown'], use: ['', ''], duck: DEFAULT_PREFERENCES.bindings.duck },
  });
  for (const junk of ['{', 'null', '3']) expect(loadPreferences(storeHolding(junk))).toEqual(DEFAULT_PREFERENCES);
});

test('blocked storage gives the defaults, and saving says that it failed', () => {
  const blocked = () => {
    throw new DOMException('Blocked', 'SecurityError');
  };
  expect(loadPreferences(blocked)).toEqual(DEFAULT_PREFERENCES);
  expect(savePreferences(blocked, DEFAULT_PREFERENCES)).toBe(false);
});
