import { expect, test } from 'vitest';
import { halfLife } from '../movement/index.ts';
import { runToToken } from '../runs/token.ts';
import { FLOOR, resting } from '../techniques/course.ts';
import { drawFigure, drawRun } from './jobs.ts';
import { wantedFigure } from './wanted.ts';

const SETTING = { site: 'https://example.org', outlines: { plain: {}, bold: {}, number: {} } };

test('view=eyes draws a figure in first person, or its diagram if it has nothing to see', async () => {
  const hop = await drawFigure(await wantedFigure('ducktap', '?view=eyes'), SETTING);
  expect(hop.svg).toContain('data-eyes');
  expect(hop.embed).toContain('view=eyes');
  const still = await drawFigure(await wantedFigure('wish-shadow', '?view=eyes'), SETTING);
  expect(still.svg + still.embed).not.toMatch(/data-eyes|view=eyes/);
});

test.each(['?scene=eyes', '?view=eyes'])('%s draws a run of the lab in first person', async (search) => {
  const commands = [{ msec: 10, frames: 50, forward: 400 }];
  const token = await runToToken({ version: 1, game: 'half-life', world: [FLOOR], start: resting(halfLife), commands });
  const { svg, embed } = await drawRun({ token, search, theme: undefined }, SETTING);
  expect(svg).toContain('data-eyes');
  expect(embed).toContain('scene=eyes');
});
