import type { Theme } from '../../drawing/palette.ts';
import { neededTweaks, settingsOf } from '../../figures/state.ts';
import { RunError } from '../../movement/index.ts';
import type { Run } from '../../movement/run.ts';
import { runToToken, tokenToRun, tokenToRuns } from '../../runs/token.ts';
import { withAmpersands } from '../../viewer/links/damage.ts';
import { readState, writeState } from '../../viewer/links/figure-state.ts';
import { fieldsOf, queryOf } from '../../viewer/links/query.ts';
import { LOOK } from '../picture/look.ts';
import { comparisonOf } from '../picture/staging.ts';
import { type Work, workOn } from '../work.ts';

/** These are always spelled out, so that no later change of their defaults can alter a link. */
const SPELLED_OUT = ['scene', 'chart', 'ghosts'];

export function queryOfWork({ look, frame, marks }: Work, theme?: Theme): string {
  const [all, needed] = [settingsOf(LOOK, look), neededTweaks(LOOK, look)];
  const names = [...SPELLED_OUT, ...(all['scene'] === '3d' ? ['turn', 'tilt'] : [])];
  const tweaks = { ...Object.fromEntries(Object.entries(all).filter(([name]) => names.includes(name))), ...needed };
  return queryOf(writeState({ tweaks, frame, theme, marks }));
}

/** The token of a piece of work. Its angles are rounded only if a comparison with a second game stays the same too. */
export function tokenOfWork(work: Work): Promise<string> {
  const inSecondGame = (run: Run): Run => comparisonOf({ ...work, run })?.run ?? run;
  return runToToken(work.run, {
    other: work.other,
    alsoPlayed: comparisonOf(work)?.kind === 'game' ? inSecondGame : undefined,
  });
}

type Address = Pick<URL, 'search' | 'hash'>;

/** Some redirects escape the "#", which moves the token into the query. Fragments that name a place are no token. */
function partsOf({ search, hash }: Address): { query: string; token: string; place: string } {
  const [query = '', fragment = ''] = withAmpersands(search + hash).split(/#|%23/);
  return /^[a-z]*$/.test(fragment) ? { query, token: '', place: fragment } : { query, token: fragment, place: '' };
}

export function tokenIn(address: Address): string {
  return partsOf(address).token;
}

/** Whether an address was made to hold a run, even if it has lost its token since. */
export function isLink(address: Address): boolean {
  const { query, token, place } = partsOf(address);
  const names = [...fieldsOf(query).keys()];
  return token !== '' || (!place && names.some((name) => name === 'frame' || Object.hasOwn(LOOK, name)));
}

/** The run in a link to the lab, its embed or the playground, or in a bare token. */
export async function runInPastedLink(text: string): Promise<Run> {
  const token = /^\d+\\?-/.test(text.trim()) ? text.trim() : tokenIn({ search: '', hash: text.trim() });
  if (/^\d/.test(token)) return tokenToRun(token);
  throw new RunError(
    'That link holds no run. For a figure, choose “More”, then “Open in the lab”, and take the link from there.',
  );
}

/** Throws a `RunError` that says what is wrong with the link. */
export async function workInLink(address: Address): Promise<{ work: Work; notices: string[] }> {
  const { query, token } = partsOf(address);
  if (!token) throw new RunError('The link has lost its run, which is the part from “#” on. Ask for the whole link.');
  const [run, other] = await tokenToRuns(token);
  const { look, frame } = workOn(run);
  const fields = fieldsOf(query);
  const { state, notices } = readState({ params: LOOK }, fields);
  // Figures call this view `view=eyes`, so the lab takes that spelling too.
  const eyes = state.view === 'eyes' && { scene: 'eyes' };
  return {
    work: {
      run,
      look: { ...(!fields.has('scene') && look), ...state.tweaks, ...eyes },
      frame: state.frame ?? frame,
      ...(other && { other }),
      ...(state.marks && { marks: state.marks }),
    },
    notices,
  };
}
