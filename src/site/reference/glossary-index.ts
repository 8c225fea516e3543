interface Named {
  term: string;
  also: string[];
}

interface Letter<Entry> {
  initial: string;
  id: string;
  entries: Entry[];
  /** Names that start with this letter, and the entries that they stand for. */
  otherNames: { name: string; means: Entry[] }[];
}

const DIGITS = '0–9';

function initialOf(name: string): string {
  return /^\d/.test(name) ? DIGITS : name.charAt(0).toUpperCase();
}

/** Case, spaces and hyphens do not make a different name. */
function spelling(name: string): string {
  return name.toLowerCase().replace(/[\s-]/g, '');
}

/** Files entries under their initials, and each other name under its own, unless it is just another spelling. */
export function byInitial<Entry extends Named>(entries: readonly Entry[]): Letter<Entry>[] {
  const uses = entries.flatMap((entry) =>
    entry.also.filter((name) => spelling(name) !== spelling(entry.term)).map((name) => ({ name, entry })),
  );
  const otherNames = [...Map.groupBy(uses, ({ name }) => spelling(name)).values()]
    .map((same) => ({ name: same[0]?.name ?? '', means: [...new Set(same.map(({ entry }) => entry))] }))
    .sort((a, b) => a.name.localeCompare(b.name, 'en'));
  const initials = new Set([...entries.map(({ term }) => term), ...otherNames.map(({ name }) => name)].map(initialOf));
  return [...initials].sort().map((initial) => ({
    initial,
    id: initial === DIGITS ? 'digits' : `letter-${initial.toLowerCase()}`,
    entries: entries.filter(({ term }) => initialOf(term) === initial),
    otherNames: otherNames.filter(({ name }) => initialOf(name) === initial),
  }));
}
