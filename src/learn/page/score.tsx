import type { VNode } from 'preact';
import type { Result } from '../judge.ts';
import type { Step } from '../steps.ts';

const percent = (share: number): string => `${Math.floor(100 * share)}%`;

interface ScoreProps {
  result: Result | undefined;
  step: Step;
  /** The pass has moved the reader on to a higher speed. */
  quickens: boolean;
}

/** One sentence about the last go, and its numbers beside what passes. */
export function Score({ result, step, quickens }: ScoreProps): VNode {
  const { gain, hopsInTime, passed, sentence } = result ?? {};
  const hops = step.jumps - 1;
  const numbers = [
    step.strafes &&
      (gain === undefined
        ? `To pass: keys and turn together, for ${percent(step.mark)} of the gain shown`
        : `${percent(gain)} of the gain shown (${percent(step.mark)} needed)`),
    step.hops &&
      (hopsInTime === undefined
        ? `${step.strafes ? 'and' : 'To pass:'} all ${hops} hops in time`
        : `${hopsInTime} of ${hops} hops in time`),
  ];
  return (
    <div class="score" role="status" data-passed={passed}>
      <p>
        {result && (
          <>
            <b>{passed ? `Passed.${quickens ? ' Now faster.' : ''}` : 'Not yet.'}</b> {sentence}
          </>
        )}
      </p>
      <small>{numbers.filter(Boolean).join(', ')}</small>
    </div>
  );
}
