import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { Mouse, MyGame } from '../../my-game/my-game.ts';
import type { Preferences } from '../../playground/preferences.ts';
import { whatToExpect } from '../finish.ts';
import { canHop } from '../judge.ts';
import { courseKey, nextStep } from '../progress.ts';
import { rulesOf } from '../rules.ts';
import { PACES, STEPS } from '../steps.ts';
import { Ending } from './ending.tsx';
import { canUseMouse } from './hands.ts';
import { Lesson, type Lock } from './lesson.tsx';
import { useBookmark } from './use-bookmark.ts';
import { useProgress } from './use-progress.ts';

interface CourseProps {
  /** Its mechanics are loaded. */
  mine: MyGame;
  mouse: Mouse;
  preferences: Preferences;
  titles: Record<string, string>;
}

/** The steps in one game, opened at the first that has not been passed. */
export function Course({ mine, mouse, preferences, titles }: CourseProps): VNode {
  const rules = useMemo(() => rulesOf(mine), [mine]);
  const possible = useMemo(() => canHop(rules), [rules]);
  const { progress, unsaved, add, forget } = useProgress(mine);
  const hasMouse = useMemo(canUseMouse, []);
  const [bookmark, move] = useBookmark(courseKey(mine), { index: nextStep(progress), pad: !hasMouse });
  const { index, level } = bookmark;
  const pad = bookmark.pad || !hasMouse;
  const setIndex = (next: number): void => move({ index: next, level: undefined });
  const [lock, setLock] = useState<Lock>();
  const step = STEPS[index];
  if (!possible) {
    return (
      <p class="instruction">
        With the settings of {mine.name}, even our demonstration cannot pass these steps, so the course cannot teach
        them.{' '}
        <button type="button" class="link" data-choose-game>
          Choose another game
        </button>
        .
      </p>
    );
  }
  return (
    <>
      <nav aria-label="Steps">
        {[...STEPS, { id: 'end', title: 'In your game' }].map(({ id, title }, each) => {
          const passed = progress[id] === PACES.length;
          return (
            <button
              type="button"
              aria-current={each === index ? 'step' : undefined}
              data-passed={passed}
              onClick={() => setIndex(each)}
            >
              <b role="img" aria-label={passed ? 'Passed' : `Step ${each + 1}`}>
                {passed ? '✓' : each + 1}
              </b>{' '}
              <span>{title}</span>
            </button>
          );
        })}
      </nav>
      {step ? (
        <Lesson
          key={`${step.id} ${pad}`}
          {...{ rules, step, mouse, preferences, pad }}
          level={level ?? Math.min(progress[step.id] ?? 0, PACES.length - 1)}
          passed={progress[step.id] ?? 0}
          onPass={(passed) => add({ [step.id]: passed })}
          onNext={() => setIndex(index + 1)}
          onLevel={(next) => move({ level: next })}
          onLock={setLock}
        />
      ) : (
        <Ending
          {...{ rules, titles }}
          complete={nextStep(progress) === STEPS.length}
          onForget={() => {
            forget();
            setIndex(0);
          }}
        />
      )}
      <div class="notes">
        {lock === 'refused' && !pad && (
          <p class="tone-loss" role="alert">
            The browser would not hand over the mouse. Just after Esc it needs a moment, so try again, or use the pad.
          </p>
        )}
        {lock === 'system' && !pad && step?.strafes && (
          <p>
            This browser gives no raw input, so your system’s pointer speed and acceleration change how many centimetres
            a sweep takes here.
          </p>
        )}
        {unsaved && (
          <p class="tone-loss">This browser is not saving anything, so your progress lasts until you leave the page.</p>
        )}
        <p>
          <b>{mine.name}.</b> {whatToExpect(rules)}{' '}
          <button type="button" class="link" data-choose-game>
            Not your game?
          </button>{' '}
          {hasMouse && step && (
            <button type="button" class="link" onClick={() => move({ pad: !pad })}>
              {pad ? 'Use keys and mouse' : 'No mouse? Use the pad'}
            </button>
          )}
        </p>
      </div>
    </>
  );
}
