import { once } from 'node:events';
import { createReadStream } from 'node:fs';
import { createServer, type Server, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join, sep } from 'node:path';
import serveStatic from 'serve-static';

interface ServedSite {
  address: string;
  server: Server;
}

function cacheHashedFiles(response: ServerResponse, file: string): void {
  if (file.includes(`${sep}_astro${sep}`)) response.setHeader('Cache-Control', 'max-age=31536000, immutable');
}

/** Serves a built site on loopback, as a static host would. Port 0 takes any free one. `base` ends in a slash. */
export async function serveSite(folder: string, port: number, base = '/'): Promise<ServedSite> {
  const notFound = (response: ServerResponse): void => {
    response.writeHead(404, { 'Content-Type': 'text/html;charset=utf-8' });
    createReadStream(join(folder, '404.html'))
      .on('error', () => response.end('Not found'))
      .pipe(response);
  };
  const files = serveStatic(folder, { setHeaders: cacheHashedFiles });
  const server = createServer((request, response) => {
    const { url = '' } = request;
    if (!url.replace(/\?|$/, '/').startsWith(base)) return notFound(response);
    // As under Express, the library adds a folder's missing slash to `originalUrl`.
    Object.assign(request, { originalUrl: url, url: url.slice(base.length - 1).replace(/^\/?/, '/') });
    files(request, response, (error) => (error ? response.writeHead(error.status).end() : notFound(response)));
  });
  await once(server.listen(port, '127.0.0.1'), 'listening');
  return { address: `http://localhost:${(server.address() as AddressInfo).port}${base}`, server };
}
