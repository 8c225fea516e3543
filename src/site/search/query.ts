/** People ask whole questions, and these words of them say nothing about the topic. */
const SMALL_WORDS = new Set(
  `a about am an and are at be but by can cant could did do does doesnt dont for from has have how i if im in into is it
  me my of on or so that the then there this to vs was what whats when where which who why will with work works you your`.split(
    /\s+/,
  ),
);

/** Players' words for what the articles call something else. The names of tricks belong in the glossary instead. */
const OUR_WORDS: Record<string, string> = {
  bhop: 'hop',
  crouch: 'duck',
  crouching: 'duck',
  crouched: 'ducked',
  crouchjump: 'duckjump',
  grab: 'catch',
  scroll: 'wheel',
  mwheel: 'wheel',
  mousewheel: 'wheel',
  hl: 'half-life',
  hl1: 'half-life',
  goldsrc: 'half-life',
  cs16: '1.6',
  css: 'source',
  q3: 'quake',
  quake3: 'quake',
  defrag: 'quake',
  framerate: 'fps',
  max: 'maximum',
  highest: 'high',
  longest: 'long',
};

const MOST_WORDS = 16;

/** The words to look for, in order, each with any other that will do in its place. */
export function termsOf(query: string): string[][] {
  const words = query
    .toLowerCase()
    .replace(/['’]s\b|['’]/g, '')
    .replace(/\b(\d+)(fps|ms|ups|units?|tick)\b/g, '$1 $2')
    .replace(/\bcs(?=1\.6)/g, 'cs ')
    .replace(/\bquake 3\b/g, 'quake iii')
    .match(/[\p{L}\d]+(?:[-_.,:][\p{L}\d]+)*/gu);
  const all = [...new Set(words)];
  const telling = all.filter((word) => !SMALL_WORDS.has(word));
  return (telling.length > 0 ? telling : all)
    .slice(0, MOST_WORDS)
    .map((word) => (Object.hasOwn(OUR_WORDS, word) ? [word, String(OUR_WORDS[word])] : [word]));
}
