import { sitePath } from '../links/paths.ts';

/** Whether the site is behind the project's own server. Without an answer, the way that works on any host is taken. */
export function serverDrawsPictures(): Promise<boolean> {
  return fetch(sitePath('/hosting.json'))
    .then((response) => response.json())
    .then(({ drawsPictures }) => drawsPictures === true)
    .catch(() => false);
}
