import type { Entry } from './entry.ts';
import { stemOf, termsOf, wordsOf } from './query.ts';

const HOW_TO = /^\W*how (to|(do|can) (i|you|u))\b/i;
const HOW_OR_WHY = /^\W*(why|should|can|do|does|how (to|do|does|can))\b/i;

const IN_A_COMMON_GAME =
  /\b(in|on|for) (cs ?(1\.6|:?go|2|:?s)?|1\.6|counter[- ]strike( 2| 1\.6)?|half[- ]life( 1)?|hl1?)\W*$/i;

/** Instructions are written for these games unless they name another, so the name would only favour side remarks. */
export function withoutCommonGame(query: string): string {
  return HOW_TO.test(query) ? query.replace(IN_A_COMMON_GAME, '') : query;
}

/** A factor on the score of each kind of entry, for every query or only for those that match `asked`. */
const KINDS: { url: RegExp; asked?: RegExp; factor: number }[] = [
  // These only list or repeat what the articles explain.
  { url: /^\/(figures|myths|accuracy)\//, factor: 0.7 },
  { url: /#further-reading$/, factor: 0.3 },
  // A definition, a table or a caption says what a thing is, but not how or why.
  { url: /^\/(glossary|games|figures)\//, asked: HOW_OR_WHY, factor: 0.25 },
  { url: /#(try-it-in-the-game|with-your-own-hands)$/, asked: HOW_TO, factor: 1.5 },
];

/** The names of each game whose rules may be the opposite of those that most readers play by. */
const NICHE_GAMES = ['washoi', 'hl2', 'tf2', 'quake quake3 q3 q3a vq3 cpm cpma defrag df'].map((game) =>
  game.split(' '),
);
const UNNAMED_GAME_FACTOR = 0.55;
const SAME_QUESTION_FACTOR = 3;

function isAboutUnnamedGame({ titles, questions }: Entry, query: string): boolean {
  const [own, asked] = [wordsOf([...titles, ...questions].join(' ')), wordsOf(query)];
  const namedIn = (words: string[], game: string[]): boolean => game.some((name) => words.includes(name));
  return NICHE_GAMES.some((game) => namedIn(own, game) && !namedIn(asked, game));
}

/** The share of their words that a question and a query have in common, leaving out the small ones. */
function likeness(question: string, stemsByTerm: Set<string>[]): number {
  const stems = termsOf(question).map(([word = '']) => stemOf(word.replaceAll('-', '')));
  const shared = stemsByTerm.filter((term) => stems.some((stem) => term.has(stem))).length;
  return shared / Math.max(stems.length, stemsByTerm.length);
}

/** A factor on an entry's score, for whether it is the kind of answer that the query wants. */
export function fitOf(entry: Entry, query: string, stemsByTerm: Set<string>[]): number {
  const { url, questions, titles } = entry;
  const alike = Math.max(...[...questions, ...titles.slice(-1)].map((each) => likeness(each, stemsByTerm)));
  return KINDS.filter((kind) => kind.url.test(url) && (kind.asked?.test(query) ?? true)).reduce(
    (fit, { factor }) => fit * factor,
    SAME_QUESTION_FACTOR ** (alike ** 2) * (isAboutUnnamedGame(entry, query) ? UNNAMED_GAME_FACTOR : 1),
  );
}
