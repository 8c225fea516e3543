const LONGEST = 2000;
const OWN_MACHINE = /^(localhost|.*\.localhost|127\.[\d.]+|\[::1\])$/;

/** The address of an uploaded picture from what the writer pasted, or why it is none. Nothing is fetched. */
export function readPictureAddress(pasted: string): { address?: string; problem?: string } {
  // Picture hosts also offer their addresses inside BBCode, Markdown or HTML.
  const [, ...wrapped] =
    /\[img\](.*?)\[\/img\]|!\[[^\]]*\]\((\S+?)\)|<img[^>]* src="([^"]*)"/i.exec(pasted.slice(0, 4 * LONGEST)) ?? [];
  const text = (wrapped.find(Boolean) ?? pasted).trim().replaceAll('&amp;', '&');
  if (!text) return {};
  if (text.length > LONGEST) return { problem: `A picture’s address has at most ${LONGEST} characters.` };
  if (!/^https?:\/\//i.test(text) || !URL.canParse(text))
    return { problem: 'That is no web address. Copy the uploaded picture’s address, which begins with https://.' };
  const { href, username, password, hostname } = new URL(text);
  if (!/^[\w.-]+$|^\[.*\]$/.test(hostname)) return { problem: 'That address has a sign that no host’s name has.' };
  if (username || password) return { problem: 'That address holds a login, which your readers would see.' };
  if (OWN_MACHINE.test(hostname)) return { problem: 'That address works only on your own machine.' };
  return { address: href };
}
