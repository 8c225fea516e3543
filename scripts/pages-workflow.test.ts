import { readFileSync } from 'node:fs';
import { NoOperationTraceWriter, parseWorkflow } from '@actions/workflow-parser';
import { expect, test } from 'vitest';

const [, WORKFLOW] = /```yaml\n(.*?)```/s.exec(readFileSync('docs/deploying.md', 'utf8'));

function faultsIn(content) {
  const { context } = parseWorkflow({ name: 'pages.yml', content }, new NoOperationTraceWriter());
  return context.errors.getErrors().map(({ message }) => message);
}

test('GitHub’s own parser accepts the workflow in the manual', () => {
  expect(faultsIn(WORKFLOW)).toEqual([]);
});

test.each([
  ['runs-on', 'run-on'],
  ['id-token: write', 'id-token: yes'],
  ['steps.pages', 'step.pages'],
])('and would refuse it with %s misspelt', (right, wrong) => {
  expect(faultsIn(WORKFLOW.replace(right, wrong))).not.toEqual([]);
});
