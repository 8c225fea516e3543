import { count } from '../../drawing/format.ts';
import { fieldsOf, queryOf } from '../../viewer/links/query.ts';

/** Hides the cards that do not match, and opens the others on the chosen game. The choice lives in the address. */
export function connectFilters(form: HTMLFormElement): void {
  const selects = [...form.querySelectorAll('select')];
  const [game, topic] = selects as [HTMLSelectElement, HTMLSelectElement];

  function apply(): void {
    for (const section of document.querySelectorAll<HTMLElement>('[data-topic]')) {
      const onTopic = !topic.value || section.getAttribute('data-topic') === topic.value;
      for (const card of section.querySelectorAll('a')) {
        card.hidden = !onTopic || !(!game.value || card.getAttribute('data-games')?.split(' ').includes(game.value));
        card.search = game.value && card.hasAttribute('data-switch') ? `game=${game.value}` : '';
      }
      section.hidden = !section.querySelector('a:not([hidden])');
    }
    const shown = document.querySelectorAll('[data-games]:not([hidden])').length;
    (form.querySelector('output') as HTMLOutputElement).value = count(shown, 'figure');
  }

  const fields = fieldsOf(location.search);
  for (const select of selects) {
    select.selectedIndex = Math.max(
      0,
      [...select.options].findIndex(({ value }) => value === fields.get(select.name)),
    );
  }
  apply();
  form.addEventListener('change', () => {
    apply();
    const chosen = selects.filter(({ value }) => value).map(({ name, value }): [string, string] => [name, value]);
    history.replaceState(history.state, '', location.pathname + queryOf(chosen));
  });
}
