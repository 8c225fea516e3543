import type { Theme } from '../../drawing/palette.ts';
import { neededTweaks, settingsOf } from '../../figures/state.ts';
import { tokenToRun } from '../../runs/token.ts';
import { readState, writeState } from '../../viewer/links/figure-state.ts';
import { fieldsOf, queryOf } from '../../viewer/links/query.ts';
import { LOOK } from '../picture/look.ts';
import { type Work, workOn } from '../work.ts';

/** These are always spelled out, so that no later change of their defaults can alter a link. */
const SPELLED_OUT = ['scene', 'chart', 'ghosts'];

export function queryOfWork({ look, frame }: Work, theme?: Theme): string {
  const [all, needed] = [settingsOf(LOOK, look), neededTweaks(LOOK, look)];
  const names = [...SPELLED_OUT, ...(all['scene'] === '3d' ? ['turn', 'tilt'] : [])];
  const tweaks = { ...Object.fromEntries(Object.entries(all).filter(([name]) => names.includes(name))), ...needed };
  return queryOf(writeState({ tweaks, frame, theme }));
}

type Address = Pick<URL, 'search' | 'hash'>;

/** Some redirects escape the "#", which moves the token into the query. Fragments that name a place are no token. */
function partsOf({ search, hash }: Address): { query: string; token: string } {
  const [query = '', token = ''] = (search + hash).split(/#|%23/);
  return { query, token: /^[a-z]*$/.test(token) ? '' : token };
}

export function tokenIn(address: Address): string {
  return partsOf(address).token;
}

/** Throws a `RunError` that says what is wrong with the link. */
export async function workInLink(address: Address): Promise<{ work: Work; notices: string[] }> {
  const { query, token } = partsOf(address);
  const { run, look, frame } = workOn(await tokenToRun(token));
  const fields = fieldsOf(query);
  const { state, notices } = readState({ params: LOOK }, fields);
  return {
    work: { run, look: { ...(!fields.has('scene') && look), ...state.tweaks }, frame: state.frame ?? frame },
    notices,
  };
}
