import { expect, test } from 'vitest';
import { FIGURES } from '../figures/catalogue.ts';
import { evaluate } from '../figures/evaluate.tsx';
import { settingsOf } from '../figures/state.ts';
import { frameAt } from '../recording/recording.ts';
import { runToToken, tokenToRun } from '../runs/token.ts';
import { COURSE } from './course/course.ts';
import { Playground } from './playground.ts';
import { DEFAULT_PREFERENCES } from './preferences.ts';
import { runPlace } from './run-place.ts';

test.each(FIGURES.filter(({ sweep }) => !sweep))(
  'the run of $id can be watched to its end, and played',
  async (figure) => {
    const { recording } = evaluate(figure, settingsOf(figure.params)).outcome;
    const place = runPlace(await tokenToRun(await runToToken(recording.run)));
    const playground = new Playground(place, place.home, DEFAULT_PREFERENCES);
    playground.watch();
    const { attempt } = playground;
    while (playground.running && playground.attempt === attempt) playground.tick(250);
    expect(attempt.last.row).toEqual(frameAt(recording, Infinity).row);
    playground.play();
    playground.buttons.of('jump').press('Space');
    playground.tick(250);
    expect(playground.attempt.played).toBeGreaterThan(0);
  },
);

test.each([
  ['plasma-climb', 'plasma'],
  ['grenade-jump', 'grenade'],
])('the player of %s is handed its weapon', (id, weapon) => {
  const figure = FIGURES.find((each) => each.id === id);
  const place = runPlace(evaluate(figure, settingsOf(figure.params)).outcome.recording.run);
  const playground = new Playground(COURSE[0], place.home, DEFAULT_PREFERENCES);
  playground.restart(place);
  expect(playground.weapon).toBe(weapon);
});
