import { useEffect, useState } from 'preact/hooks';
import { newKeyNames } from '../../playground/input/bindings.ts';
import { watchLayout } from '../../playground/page/key-layout.ts';
import { loadPreferences, type Preferences } from '../../playground/preferences.ts';

const store = (): Storage => localStorage;

/** The reader's keys from the playground, in step with other tabs, and named as their keyboard names them. */
export function usePreferences(): Preferences {
  const [preferences, setPreferences] = useState(() => loadPreferences(store));
  useEffect(() => {
    for (const type of ['storage', 'pageshow'])
      addEventListener(type, () => setPreferences(({ keyNames }) => ({ ...loadPreferences(store), keyNames })));
    watchLayout((letters) =>
      setPreferences((old) => {
        const learnt = newKeyNames(old.keyNames, letters);
        return learnt.length === 0 ? old : { ...old, keyNames: { ...old.keyNames, ...Object.fromEntries(learnt) } };
      }),
    );
  }, []);
  return preferences;
}
