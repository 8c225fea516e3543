import { render, type VNode } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import type { Game } from '../../movement/game.ts';
import { GAMES } from '../../movement/games/index.ts';
import { CS2, PRESETS } from '../../my-game/presets.ts';
import { myGame, myMouse, onMyChoice, setMyGame } from '../../my-game/stored.ts';
import { courseKey } from '../progress.ts';
import { Course } from './course.tsx';
import { usePreferences } from './use-preferences.ts';

/** Each game at its stock settings, under the name that its players know. */
const USUAL = GAMES.flatMap(
  (game) =>
    PRESETS.find(({ mine }) => mine.game === game && !mine.standsInFor && Object.keys(mine.settings).length === 0) ??
    [],
);

function Question(): VNode {
  return (
    <section class="question">
      <h2>Which game do you play?</h2>
      <p>
        The keys and the timing differ, so the course is in yours. If you have none, a Source bhop server is the
        easiest.
      </p>
      <div class="buttons">
        <button type="button" onClick={() => setMyGame(CS2.mine)}>
          CS2
        </button>
        {USUAL.map(({ mine }) => (
          <button type="button" onClick={() => setMyGame(mine)}>
            {mine.name}
          </button>
        ))}
        <button type="button" class="link" data-choose-game>
          Another game or server…
        </button>
      </div>
    </section>
  );
}

function Learn({ titles }: { titles: Record<string, string> }): VNode {
  const [choice, setChoice] = useState(() => ({ chosen: myGame(), mouse: myMouse() }));
  const preferences = usePreferences();
  // The last game whose mechanics either arrived or failed to.
  const [tried, setTried] = useState<Game>();
  const key = choice.chosen && `${courseKey(choice.chosen)} ${choice.chosen.name}`;
  // A change of mouse must not restart the step.
  const mine = useMemo(() => choice.chosen, [key]);
  useEffect(() => onMyChoice(() => setChoice({ chosen: myGame(), mouse: myMouse() })), []);
  useEffect(() => {
    const report = (): void => setTried(mine?.game);
    mine?.game.mechanics.load().then(report, report);
  }, [mine]);

  if (!mine) return <Question />;
  if (mine.game.mechanics.module) return <Course key={key} mouse={choice.mouse} {...{ mine, preferences, titles }} />;
  if (tried !== mine.game) return <p role="status">Loading {mine.name}…</p>;
  return (
    <p role="alert">
      {mine.name} did not load.{' '}
      <button type="button" data-retry>
        Try again
      </button>
    </p>
  );
}

export function startCourse(host: HTMLElement): void {
  render(<Learn titles={JSON.parse(host.dataset['titles'] ?? '{}')} />, host);
}
