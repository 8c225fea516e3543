import { count } from '../../drawing/format.ts';
import { fieldsOf, queryOf } from '../../viewer/links/query.ts';

/** An address may name an option by its id or its label, so "CS16", "cs-16" and "CS 1.6" are all one. */
function lettersOf(name: string): string {
  return name.toLowerCase().replace(/[^a-z\d]/g, '');
}

/**
 * Hides the cards that do not match, and opens the others on the chosen game. An option that would leave no card is
 * disabled. The choice lives in the address.
 */
export function connectFilters(form: HTMLFormElement): void {
  const selects = [...form.querySelectorAll('select')];
  const [game, topic] = selects as [HTMLSelectElement, HTMLSelectElement];
  const output = form.querySelector('output') as HTMLOutputElement;
  const sections = [...document.querySelectorAll<HTMLElement>('[data-topic]')];
  const offers = (card: Element, gameId: string): boolean =>
    !gameId || !!card.getAttribute('data-games')?.split(' ').includes(gameId);
  const isOn = (section: Element, topicId: string): boolean =>
    !topicId || section.getAttribute('data-topic') === topicId;

  function hasFigures(gameId: string, topicId: string): boolean {
    const onTopic = sections.filter((section) => isOn(section, topicId));
    return onTopic.some((section) => [...section.querySelectorAll('a')].some((card) => offers(card, gameId)));
  }

  function apply(): void {
    for (const option of game.options) option.disabled = !hasFigures(option.value, topic.value);
    for (const option of topic.options) option.disabled = !hasFigures(game.value, option.value);
    for (const section of sections) {
      for (const card of section.querySelectorAll('a')) {
        card.hidden = !isOn(section, topic.value) || !offers(card, game.value);
        card.search = game.value && card.hasAttribute('data-switch') ? `game=${game.value}` : '';
      }
      section.hidden = !section.querySelector('a:not([hidden])');
    }
    const shown = document.querySelectorAll('[data-games]:not([hidden])').length;
    output.value = count(shown, 'figure');
  }

  const fields = fieldsOf(location.search);
  for (const select of selects) {
    const wanted = lettersOf(fields.get(select.name) ?? '');
    select.selectedIndex = Math.max(
      0,
      [...select.options].findIndex(({ value, text }) => [value, text].map(lettersOf).includes(wanted)),
    );
  }
  const emptyTopic = !hasFigures(game.value, topic.value) && topic.selectedOptions[0]?.text;
  if (emptyTopic) topic.value = '';
  apply();
  if (emptyTopic) output.value += `, as “${emptyTopic}” has none in this game`;
  form.addEventListener('change', () => {
    apply();
    const chosen = selects.filter(({ value }) => value).map(({ name, value }): [string, string] => [name, value]);
    history.replaceState(history.state, '', location.pathname + queryOf(chosen));
  });
}
