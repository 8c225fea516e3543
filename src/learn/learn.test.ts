import { range } from 'd3-array';
import { randomLcg, randomNormal } from 'd3-random';
import { describe, expect, test } from 'vitest';
import { cs16, csgo, GAMES, halfLife, hl2, source, tf2, vq3, washoi } from '../movement/index.ts';
import { readConfig } from '../my-game/config.ts';
import { DEGREES_PER_COUNT, stock } from '../my-game/my-game.ts';
import { CS2, PRESETS } from '../my-game/presets.ts';
import { linesFor, nextArticle, whatToExpect } from './finish.ts';
import { canHop, judge } from './judge.ts';
import { Practice } from './practice.ts';
import { courseKey, loadProgress, merged, nextStep, saveProgress } from './progress.ts';
import { rulesOf } from './rules.ts';
import { demonstrate, msecToLanding, sweepOf } from './show.ts';
import { STEPS, USUAL_WORDS } from './steps.ts';
import { Thumb } from './thumb.ts';

const [STRAFE, ALTERNATE, HOP, CHAIN] = STEPS;
const SCOUT = { ...stock(tf2), settings: { class: 'scout' } };
const DISPLAY_MSEC = 1000 / 60;

/**
 * A learner at a 60 Hz screen. They know only how far the demonstration sweeps and how long a jump lasts, and get both
 * wrong: each sweep is a plain stroke of the wrong size, the key is out of step with it, and each hop is mistimed.
 */
function learner(mine, step, seed, habits = {}) {
  const { size = 1, keyLag = 0, stopsAt = 1, against = false, sameSide = false, pad = false, sloppy = 1 } = habits;
  const rules = rulesOf(mine);
  const { forward = rules.keys === 'diagonal', keyless = false, hopping = rules.hopping, hopLag = 0 } = habits;
  const shown = demonstrate(rules, step);
  const normal = randomNormal.source(randomLcg(seed / 97))(0, sloppy);
  const practice = new Practice(rules, step);
  const { buttons, look, go } = practice;
  const thumb = new Thumb(practice);
  const hold = (action, down) => (down ? buttons.of(action).press('key') : buttons.of(action).release('key'));
  const slips = range(6).map(() => ({
    size: size * (1 + 0.2 * normal()),
    key: keyLag - 40 + 35 * normal(),
    hop: hopLag + 25 * normal(),
  }));
  const sideIn = (jump) => (jump % 2 && !sameSide ? -1 : 1);
  let [jump, since, landed, rolled] = [0, 0, 0, 0];
  for (let frame = 0; practice.phase !== 'resting'; frame++) {
    const { last, simulation } = go.recorder;
    if (go.jumps.length - 1 > jump) [jump, since] = [jump + 1, 0];
    since += DISPLAY_MSEC;
    landed = last.onGround ? landed + DISPLAY_MSEC : 0;
    const flight = shown.jumps[jump].frames.length * mine.msec;
    const slip = slips[jump];
    const toLanding = msecToLanding(simulation, mine.msec, 400);
    if (step.strafes) {
      const sweep = sweepOf({ jumps: [shown.jumps[jump]] }) * slip.size;
      const moving = since > 50 && since < flight * stopsAt;
      const degrees = moving ? (sideIn(jump) * sweep * DISPLAY_MSEC * (1 + 0.3 * normal())) / (flight - 50) : 0;
      const keyed = jump > 0 && since < slip.key ? jump - 1 : toLanding < -slips[jump + 1].key ? jump + 1 : jump;
      const key = keyless ? 0 : sideIn(keyed) * (against ? -1 : 1);
      if (pad) thumb.slide(frame === 0 ? -4 : -4 * sideIn(keyed) * Math.abs(degrees), 0.25);
      else {
        look.move(-degrees, 0, 1 / DEGREES_PER_COUNT);
        hold('left', key > 0);
        hold('right', key < 0);
        hold('forward', forward);
      }
    }
    const due = last.onGround ? landed : -toLanding;
    const wanted = {
      hold: true,
      early: last.vz <= 0 && due > -200 + slip.hop,
      wheel: last.vz <= 0 && due > -120 + slip.hop,
      key: due > 45 + slip.hop && due < 130 + slip.hop,
      never: false,
    }[hopping];
    const down = frame === 0 ? !pad || !step.strafes : step.hops && wanted;
    if (pad) {
      if (down !== rolled) thumb.jump(down);
      rolled = down;
      thumb.tick(DISPLAY_MSEC);
    } else if (hopping === 'wheel') {
      // An unhurried roll has some 18 notches a second.
      rolled += down ? (18 * DISPLAY_MSEC) / 1000 : 0;
      buttons.of('jump').roll(frame === 0 ? 1 : Math.floor(rolled));
      rolled %= 1;
    } else hold('jump', down);
    practice.tick(DISPLAY_MSEC, 1);
  }
  return judge(go, shown, { ...USUAL_WORDS, pad });
}

const COURSES = [
  ...new Map([...GAMES.map(stock), ...PRESETS.map(({ mine }) => mine)].map((mine) => [courseKey(mine), mine])).values(),
];

describe.each(COURSES)('$name', (mine) => {
  test('every demonstration passes its own step', () => {
    expect(canHop(rulesOf(mine))).toBe(true);
  });

  test('an imperfect hand passes every step at full speed in most of its goes, with a mouse and with a thumb', () => {
    for (const step of STEPS) {
      for (const pad of [false, true]) {
        const results = range(1, 7).map((seed) => learner(mine, step, seed, { pad }));
        const faults = results.flatMap(({ fault, gain }) => (fault ? `${fault} ${gain?.toFixed(2)}` : []));
        expect.soft(faults.length, `${step.id}, pad ${pad}: ${faults}`).toBeLessThan(3);
      }
    }
  });
});

describe.each(GAMES)('in $name a typical mistake fails, and is named', (game) => {
  const side = game.air.strafeKeys === 'side';
  test.each([
    ['a still mouse', STRAFE, { size: 0 }, 'Your mouse was still'],
    ['no side key', STRAFE, { keyless: true }, 'held neither A nor D'],
    ['the wrong key', STRAFE, { against: true }, 'went against your key'],
    ['the wrong use of W', STRAFE, { forward: side }, side ? 'You held W' : 'You let go of W'],
    ['a timid sweep', STRAFE, { size: 0.2 }, 'too slowly'],
    ['a wild sweep', STRAFE, { size: 24 }, 'too sharply'],
    ['one side only', ALTERNATE, { sameSide: true }, 'the same way in every jump'],
    ['a mouse that stops', ALTERNATE, { stopsAt: 0.4 }, 'Your mouse stopped before you changed key'],
    ['a late key', ALTERNATE, { keyLag: 490 }, 'turned back before you changed key'],
    ['an early key', ALTERNATE, { keyLag: -390 }, 'changed key before your mouse turned back'],
    ['no hop', HOP, { hopping: 'never' }, 'did not jump again'],
    ['a late hop', CHAIN, { hopping: 'key', hopLag: 150 }, 'stayed on the floor for'],
  ])('%s', (_, step, habits, sentence) => {
    const result = learner(stock(game), step, 1, { sloppy: 0, ...habits });
    expect(result.sentence).toContain(sentence);
    expect(result.passed).toBe(false);
  });
});

test('a jump key that is held, early or pressed in the air is told what this game wants', () => {
  const sentence = (mine, habits) => learner(mine, HOP, 1, { sloppy: 0, ...habits }).sentence;
  expect(sentence(stock(csgo), { hopping: 'hold' })).toMatch(/^Holding Space down gives only one jump.*roll the wheel/);
  expect(sentence(stock(vq3), { hopping: 'hold' })).toMatch(/press Space on the way down/);
  expect(sentence(stock(cs16), { hopping: 'key', hopLag: -150 })).toMatch(/came before the landing/);
  expect(sentence(SCOUT, { hopping: 'wheel' })).toMatch(/second jump/);
});

test('a late change of side is named where it brakes', () => {
  expect(learner(stock(hl2), ALTERNATE, 1, { sloppy: 0, pad: true, keyLag: 120 }).sentence).toMatch(
    /only after landing/,
  );
});

test.each([{ airAccelerate: 0 }, { gravity: 0 }, { maxSpeed: 0 }])('with %o there is no course', (settings) => {
  expect(canHop(rulesOf({ ...stock(halfLife), settings }))).toBe(false);
});

test('each game is taught its own way to hop', () => {
  const ways = [halfLife, source, csgo, hl2, vq3, washoi].map((game) => rulesOf(stock(game)).hopping);
  expect([...ways, rulesOf(SCOUT).hopping]).toEqual(['wheel', 'hold', 'wheel', 'wheel', 'early', 'hold', 'key']);
});

test.each([halfLife, vq3])(
  '$name is taught the same way at any frame rate, and its console line gives that rate',
  (game) => {
    const usual = rulesOf(stock(game));
    for (const msec of range(2, 21)) {
      const rules = rulesOf({ ...stock(game), msec });
      const typed = readConfig(linesFor(rules).own.join('\n'), stock(game)).mine;
      expect([rules.hopping, canHop(rules), typed.msec], `${msec} ms`).toEqual([usual.hopping, true, msec]);
    }
  },
);

test.each([halfLife, source, csgo, vq3, washoi])('perfect hops in $name are not said to cost speed', (game) => {
  const shown = demonstrate(rulesOf(stock(game)), HOP);
  expect(judge(shown, shown, USUAL_WORDS).sentence).toContain('kept all your speed');
});

test('a game that we lack is not promised hops without a cap', () => {
  const { mine } = PRESETS.find(({ mine }) => mine.standsInFor === 'CS:S');
  expect(whatToExpect(rulesOf(mine))).not.toContain('Nothing caps');
});

test('the course says what hopping is worth, and ends with that game’s lines and article', () => {
  const rules = rulesOf(CS2.mine);
  expect(whatToExpect(rules)).toMatch(/cuts every hop to 286.*Stamina.*CS2, but its limits on speed and its timing/);
  expect(linesFor(rules)).toEqual({ own: ['bind mwheelup +jump', 'bind mwheeldown +jump'], server: [] });
  expect(linesFor(rulesOf(SCOUT)).own).toEqual(['cl_showpos 1']);
  expect(linesFor(rulesOf(stock(vq3))).own).toEqual(['com_maxfps 125']);
  expect([csgo, hl2, vq3, cs16].map((game) => nextArticle(rulesOf(stock(game))))).toEqual([
    'counter-strike',
    'back-hopping',
    'strafe-jumping',
    'strafing',
  ]);
});

test('progress is kept for each server, and survives damage and blocked storage', () => {
  let held = '{"version":1,"courses":{"vq3 8":{"strafe":99,"alternate":"x","hop":2}}}';
  const store = () => ({ getItem: () => held, setItem: (_, value) => (held = value) });
  expect(saveProgress(store, CS2.mine, merged({ strafe: 3, hop: 1 }, { strafe: 1, alternate: 3 }))).toBe(true);
  expect(nextStep(loadProgress(store, CS2.mine))).toBe(2);
  expect(loadProgress(store, stock(vq3))).toEqual({ strafe: 3, alternate: 0, hop: 2, chain: 0 });
  const blocked = () => {
    throw new DOMException('Blocked', 'SecurityError');
  };
  expect([nextStep(loadProgress(blocked, CS2.mine)), saveProgress(blocked, CS2.mine, {})]).toEqual([0, false]);
});
