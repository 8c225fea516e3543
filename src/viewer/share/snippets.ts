/** What a guide needs to know about one state of a figure. */
export interface Subject {
  title: string;
  /** The game and settings, in words. */
  settings: string;
  link: string;
  /** The address of a picture of exactly this state, if there is one yet. */
  picture: string | undefined;
  /** Whether a chat's preview of the link shows that picture by itself. */
  previewed?: boolean;
  /** The name under which the PNG downloads. */
  fileName: string;
  embed: string;
  /** How tall an embed needs to be in each layout. */
  heights: { wide: number; narrow: number };
}

function escapeHtml(text: string): string {
  return text.replace(/[&<>"]/g, (letter) => `&${{ '&': 'amp', '<': 'lt', '>': 'gt', '"': 'quot' }[letter]};`);
}

function escapeMarkdown(text: string): string {
  return text.replace(/[\\`*_[\]<>~^&|]/g, '\\$&');
}

/** Percent-encodes each sign that would end an address, or start markup, in any of the snippets. */
function escapeAddress(address: string): string {
  const { origin, href } = new URL(address);
  const encode = (sign: string): string => `%${sign.charCodeAt(0).toString(16).toUpperCase()}`;
  const rest = href.slice(origin.length).replace(/[[\]()<>{}"'`|\\^* ;]|[.,:!?~]$/g, encode);
  return origin + rest;
}

/**
 * Plain words and a bare link, for chats and rich-text editors. Discord prints the escapes inside a Markdown link's
 * text, and Reddit's usual editor prints the whole link's markup.
 */
export function post({ title, settings, link, picture, previewed }: Subject): string {
  const words = `${escapeMarkdown(title)} (${escapeMarkdown(settings)}) ${link}`;
  return picture && !previewed ? `${words} ${escapeAddress(picture)}` : words;
}

export function markdown({ title, settings, link, picture }: Subject): string {
  const text = escapeMarkdown(title);
  return picture
    ? `[![${text}](${escapeAddress(picture)})](${link})`
    : `[${text}](${link}) (${escapeMarkdown(settings)})`;
}

export function bbcode({ title, settings, link, picture }: Subject): string {
  // BBCode has no escape that all forums know.
  const plain = (text: string): string => text.replaceAll('[', '(').replaceAll(']', ')');
  return picture
    ? `[url=${link}][img]${escapeAddress(picture)}[/img][/url]`
    : `[url=${link}]${plain(title)}[/url] (${plain(settings)})`;
}

/** Wikis show only uploaded pictures, so this names the downloaded PNG, whatever its state. */
export function wikiText({ title, link, fileName }: Subject): string {
  const plain = title.replace(/[&<>[\]{}|'~_:]/g, (letter) => `&#${letter.charCodeAt(0)};`);
  return `[[File:${fileName}|thumb|600px|link=${link}|[${link} ${plain}] (Wishdir, CC BY 4.0)]]`;
}

/**
 * The frame is as tall as the layout that its width selects. Where styles are stripped it keeps the taller height.
 * The box that measures that width has none of its own, so a grid track asks for 760 px and yields to a narrower column.
 */
export function iframe({ title, embed, heights: { wide, narrow } }: Subject): string {
  const tallest = Math.max(wide, narrow);
  const style = `display:block;width:100%;height:clamp(${wide}px,(700px - 100cqw)*9999,${tallest}px);border:0`;
  const attributes = `src="${escapeHtml(embed)}" title="${escapeHtml(title)}" width="100%" height="${tallest}"`;
  const frame = `<iframe ${attributes} style="${style}" loading="lazy" allow="clipboard-write; web-share"></iframe>`;
  return `<div style="display:grid;grid-template-columns:minmax(0,760px)"><div style="container-type:inline-size">${frame}</div></div>`;
}
