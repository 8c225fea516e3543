import { once } from 'node:events';
import { createReadStream } from 'node:fs';
import { createServer, type Server, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import sirv from 'sirv';

interface ServedSite {
  address: string;
  server: Server;
}

function cacheHashedFiles(response: ServerResponse, path: string): void {
  if (path.startsWith('/_astro/')) response.setHeader('Cache-Control', 'max-age=31536000, immutable');
}

/** Serves a built site on loopback, as a static host would. Port 0 takes any free one. */
export async function serveSite(folder: string, port: number, base = '/'): Promise<ServedSite> {
  const root = `/${base}/`.replace(/\/+/g, '/');
  const notFound = (response: ServerResponse): void => {
    response.writeHead(404, { 'Content-Type': 'text/html;charset=utf-8' });
    createReadStream(join(folder, '404.html'))
      .on('error', () => response.end('Not found'))
      .pipe(response);
  };
  const files = sirv(folder, { dev: true, etag: true, setHeaders: cacheHashedFiles });
  const server = createServer((request, response) => {
    if (!request.url?.startsWith(root)) return notFound(response);
    request.url = request.url.slice(root.length - 1);
    files(request, response, () => notFound(response));
  });
  await once(server.listen(port, '127.0.0.1'), 'listening');
  return { address: `http://localhost:${(server.address() as AddressInfo).port}${root}`, server };
}
