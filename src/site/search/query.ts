import { stemmer } from 'stemmer';

/** People ask whole questions, and these words of them say nothing about the topic. */
const SMALL_WORDS = new Set(
  `a about accidentally actually advice affect affects after all always am an and any anymore anyone are as at bad
  barely basically be been before being best better between but by can cant cause causes completely constantly
  correct correctly could depend depends did didnt difference do does doesnt dont easier easiest easy else even ever
  exactly explain explained fail failing fails feel feels for from get gets getting give gives go good got guide
  happen happening happens has have help here how hows i id if im in increase instantly into is isnt it its ive just
  keep kinda know literally lol make makes many matter matters me mean meaning means method mine much my need no not
  now of ok on or people please pls possible properly quickly randomly really reason reduce seem seems should so
  some something sometimes still suddenly supposed technique techniques tell than that the their them then there
  they thing things this those tip tips to too try trying tutorial until ur use using versus very vs wanna want was
  way we were what whats when where which while who why will with without wont work works worse worth would wrong
  you your`.split(/\s+/),
);

/** Words that will do for one another. The names of tricks belong in the glossary instead. */
const ALIKE = [
  'bhop bhopping bhops bunnyhop bunnyhopping bh hop',
  'crouch crouching crouched crouches ctrl duck',
  'crouchjump duckjump',
  'grab catch',
  'scroll scrolling scrollwheel mwheel mousewheel wheel',
  'hl hl1 goldsrc goldsource half-life',
  'cs16 1.6',
  'css source',
  'q3 q3a quake3 quake vq3',
  'df defrag cpm promode cpma',
  'framerate fps',
  'tickrate tick',
  'w forward',
  'stuck stop',
  'max maximum highest top most cap limit',
  'min minimum lowest least',
  'tall tallest height high higher highest',
  'far farther further farthest furthest longest distance',
  'big size wide width',
  'meter meters metre metres inch inches centimeter centimetre',
  'fast faster fastest quick speed velocity',
  'slow slower slows slowdown',
  'die dying death dead kill fatal deadly survive',
  'hurt damage hp health',
  'breath breathe oxygen drown',
  'underwater water swim',
  'fall drop',
  'hitbox hull bbox box',
  'player character model body',
  'accel acceleration',
  'aa airaccel airaccelerate sv_airaccelerate',
  'sens sensitivity',
  'cvar command console setting config cfg',
  'gun weapon',
  'ramp slope',
  'stair steps',
  'elevator lift',
  'image picture screenshot png',
  'replay demo',
  'stats jumpstats ljstats statistics',
  'practice practise train',
].map((group) => group.split(' '));

const MOST_WORDS = 16;
const LONGEST_WORD = 40;

/** The words of a text, with numbers and console names whole, and games spelt one way. */
export function wordsOf(text: string): string[] {
  const plain = text
    .toLowerCase()
    .replace(/['’]s\b|['’]/g, '')
    .replace(/\b(\d+)(fps|ms|ups|units?|tick)\b/g, '$1 $2')
    .replace(/\bcs(?=1\.6)/g, 'cs ')
    .replace(/\bcs[\s:]go\b/g, 'csgo')
    .replace(/\bhalf[\s-]life\s2\b/g, 'hl2')
    .replace(/\bhalf\slife\b/g, 'half-life')
    .replace(/\bteam\sfortress(\s2)?\b/g, 'tf2')
    .replace(/\bquake\s(3|iii)\b/g, 'quake');
  return plain.match(/[\p{L}\d]+(?:[-_.,:][\p{L}\d]+)*/gu) ?? [];
}

const stems = new Map<string, string>();

export function stemOf(word: string): string {
  if (!stems.has(word)) stems.set(word, stemmer(word));
  return stems.get(word) as string;
}

/** A word with a hyphen is found whole, by each part, and without the hyphen. */
export function formsOf(text: string): string[] {
  return wordsOf(text).flatMap((word) => (word.includes('-') ? [word.replaceAll('-', ''), ...word.split('-')] : word));
}

/** The words to look for, in order, each with any others that will do in its place. */
export function termsOf(query: string): string[][] {
  const all = [...new Set(wordsOf(query))];
  const telling = all.filter((word) => !SMALL_WORDS.has(word));
  return (telling.length > 0 ? telling : all)
    .slice(0, MOST_WORDS)
    .map((word) => [
      ...new Set([word.slice(0, LONGEST_WORD), ...ALIKE.filter((group) => group.includes(word)).flat()]),
    ]);
}

/** Players split words that the site writes as one, so both terms of "wall strafing" also take "wallstrafing". */
export function withCompounds(terms: string[][]): string[][] {
  const joined = terms.slice(1).map(([typed], before) => `${terms[before]?.[0]}${typed}`);
  return terms.map((term, place) => [...term, ...joined.slice(Math.max(0, place - 1), place + 1)]);
}
