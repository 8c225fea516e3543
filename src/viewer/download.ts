/** How long a download's address stays valid. Any browser has started saving by then. */
const KEEP_MSEC = 60_000;

export function download(name: string, file: Blob): void {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_MSEC);
}
