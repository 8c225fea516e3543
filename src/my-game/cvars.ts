/** One command of a pasted config. */
export interface Cvar {
  /** The command's name, in lower case. */
  name: string;
  value: string | undefined;
  /** The command as it was written, without its comment. */
  text: string;
}

/** A quoted word is whole, so that a comment or a semicolon inside a `bind` is no command. */
const TOKENS = /"[^"]*"?|\/\/.*|;|(?:[^\s";/]|\/(?!\/))+/g;

/** What consoles and people put before a name, and between a name and its value. */
const LEAD_IN = /^(set[asu]?|sm_cvar|amx_cvar|rcon|server|cvar|\[\w+\]|[\]>*•-])$/i;
const LINKING = /^(=|:|is:?|changed|to)$/i;

function cvarsIn(words: string[], text: string): Cvar[] {
  // Launch options hold several on one line: "-novid -tickrate 128 +fps_max 0".
  const options = words.flatMap((word, index) => (/^[+-][a-z]/i.test(word) ? index : []));
  const first = words.findIndex((word) => !LEAD_IN.test(word));
  const starts = options[0] === first ? options : [first];
  return starts.map((start, index) => {
    const own = words.slice(start, starts[index + 1]);
    const [head = '', ...rest] = own;
    const [name = '', ...joined] = head.replace(/^[\]/\\+-]+/, '').split(/[=:]/);
    const value = [...joined, ...rest].find((word) => word && !LINKING.test(word));
    return { name: name.toLowerCase(), value, text: starts.length > 1 ? own.join(' ') : text };
  });
}

/** Splits a config, or what a console has printed, into its commands. */
export function readCvars(config: string): Cvar[] {
  const plain = config
    .replace(/[“”„]/g, '"')
    .replaceAll('`', '')
    // Quake III's console prints its colour codes.
    .replace(/\^\d/g, '');
  return plain.split(/[\r\n]+/).flatMap((line) => {
    const commands: RegExpExecArray[][] = [[]];
    for (const token of line.matchAll(TOKENS)) {
      if (token[0] === ';') commands.push([]);
      else if (!token[0].startsWith('//')) commands.at(-1)?.push(token);
    }
    return commands.flatMap((tokens) => {
      const [first, last] = [tokens[0], tokens.at(-1)];
      if (!first || !last) return [];
      const words = tokens.map(([word]) => word.replace(/^["']|["']$/g, '').trim());
      return cvarsIn(words, line.slice(first.index, last.index + last[0].length));
    });
  });
}
