/**
 * Runs in the page, so that hundreds of states can be tried without a round trip for each.
 * It is sent as text, and so can use nothing from outside itself.
 */
export function probes() {
  const svgIn = (host) => [...host.querySelectorAll('[data-scene]')].find((svg) => svg.checkVisibility());

  /** Preact renders in microtasks; a sweep takes longer. */
  async function settle(host) {
    for (let turn = 0; turn < 8; turn++) await undefined;
    while (!host.matches('[data-live]:not(:has([aria-busy]))')) await new Promise((resume) => setTimeout(resume, 10));
  }

  function wake(host) {
    host.scrollIntoView({ block: 'nearest' });
    return settle(host);
  }

  /** Works the native controls. */
  async function set(host, settings) {
    for (const [name, value] of Object.entries(settings)) {
      const control = host.querySelector(`[name="${name}"]:not([type=radio]), [name="${name}"][value="${value}"]`);
      if (!control) throw new Error(`No control sets ${name} to ${value}`);
      if (control.type === 'radio') control.checked = true;
      else control.value = String(value);
      for (const type of ['input', 'change']) control.dispatchEvent(new Event(type, { bubbles: true }));
      for (let turn = 0; turn < 8; turn++) await undefined;
    }
    await settle(host);
  }

  async function reset(host) {
    [...host.querySelectorAll('button')].find(({ textContent }) => textContent === 'Reset').click();
    await settle(host);
  }

  /** Scrolls a control into view. Gives its middle, and what a drag or a key may change. */
  async function inspect(control) {
    control.scrollIntoView({ block: 'center' });
    const { x, y, width, height } = control.getBoundingClientRect();
    return { middle: [x + width / 2, y + height / 2], ...state(control) };
  }

  function state(control) {
    const values = String(new URLSearchParams(new FormData(control.closest('form'))));
    return { values, scrolled: scrollY, focused: document.activeElement === control };
  }

  /** The picture on show, with attributes in one order however it came to be drawn. */
  function picture(host) {
    const svg = svgIn(host);
    const lines = [svg, ...svg.querySelectorAll('*')].map((element) => {
      const attributes = [...element.attributes].map(({ name, value }) => `${name}=${value}`).sort();
      return `${element.tagName} ${attributes.join(' ')} ${element.tagName === 'text' ? element.textContent : ''}`;
    });
    return lines.join('\n');
  }

  /** What is wrong with the picture as the browser laid it out: NaN, and labels that are tiny, cut off or on each other. */
  function flaws(host) {
    const svg = svgIn(host);
    const frame = svg.getBoundingClientRect();
    const scale = frame.width / svg.viewBox.baseVal.width;
    const found = svg.outerHTML.match(/(NaN|Infinity|undefined).{0,60}/g) ?? [];
    const labels = [...svg.querySelectorAll('text')].map((text) => ({ text, box: text.getBoundingClientRect() }));
    for (const [index, { text, box }] of labels.entries()) {
      const name = `"${text.textContent}"`;
      if (Number.parseFloat(getComputedStyle(text).fontSize) * scale < 11) found.push(`${name} is under 11 px`);
      if (box.left < frame.left || box.right > frame.right || box.top < frame.top || box.bottom > frame.bottom) {
        found.push(`${name} leaves the picture`);
      }
      for (const other of labels.slice(0, index)) {
        const across = Math.min(box.right, other.box.right) - Math.max(box.left, other.box.left);
        const down = Math.min(box.bottom, other.box.bottom) - Math.max(box.top, other.box.top);
        // A line's box is a little taller than its letters, and browsers round it outward.
        if (across > 0.5 && down > 1.5) found.push(`${name} overlaps "${other.text.textContent}"`);
      }
    }
    if (document.documentElement.scrollWidth > innerWidth) found.push('the page scrolls sideways');
    return found;
  }

  /** Tries each state from the defaults. Gives every flaw, and the states that looked no different. */
  async function tour(host, states) {
    let usual = picture(host);
    const report = { flaws: flaws(host), unchanged: [] };
    for (const [index, settings] of states.entries()) {
      await set(host, settings);
      report.flaws.push(...flaws(host).map((flaw) => `${JSON.stringify(settings)}: ${flaw}`));
      if (picture(host) === usual) report.unchanged.push(JSON.stringify(settings));
      const overwritten = Object.keys(settings).every((name) => name in (states[index + 1] ?? {}));
      if (overwritten) continue;
      await reset(host);
      // A path that has been redrawn is spelt as the browser spells it, and no longer as the build did.
      usual = picture(host);
    }
    return report;
  }

  return { wake, set, reset, inspect, state, picture, tour };
}
