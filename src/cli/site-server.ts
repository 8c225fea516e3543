import { once } from 'node:events';
import { createReadStream } from 'node:fs';
import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join, sep } from 'node:path';
import { getRequestListener, type HttpBindings } from '@hono/node-server';
import { RESPONSE_ALREADY_SENT } from '@hono/node-server/utils/response';
import serveStatic from 'serve-static';

export interface ServerOptions {
  /** The path that the site was built to lie under. It ends in a slash. */
  base?: string;
  host?: string | undefined;
  /** Makes a handler that sees each request before the files do, and gives an empty 404 to pass one on. */
  handlerAt?(address: string): (request: Request) => Promise<Response>;
}

interface ServedSite {
  address: string;
  server: Server;
}

function cacheHashedFiles(response: ServerResponse, file: string): void {
  if (file.includes(`${sep}_astro${sep}`)) response.setHeader('Cache-Control', 'max-age=31536000, immutable');
}

/** Answers from the built site's files, as a static host would. */
function siteFiles(folder: string, base: string): (request: IncomingMessage, response: ServerResponse) => void {
  const notFound = (response: ServerResponse): void => {
    response.writeHead(404, { 'Content-Type': 'text/html;charset=utf-8' });
    createReadStream(join(folder, '404.html'))
      .on('error', () => response.end('Not found'))
      .pipe(response);
  };
  const files = serveStatic(folder, { setHeaders: cacheHashedFiles });
  return (request, response) => {
    const { url = '' } = request;
    if (!url.replace(/\?|$/, '/').startsWith(base)) return notFound(response);
    // As under Express, the library adds a folder's missing slash to `originalUrl`.
    Object.assign(request, { originalUrl: url, url: url.slice(base.length - 1).replace(/^\/?/, '/') });
    files(request, response, (error) => (error ? response.writeHead(error.status).end() : notFound(response)));
  };
}

/** Serves a built site, on loopback unless a host is named. Port 0 takes any free one. */
export async function serveSite(folder: string, port: number, options: ServerOptions = {}): Promise<ServedSite> {
  const { base = '/', host, handlerAt } = options;
  const server = createServer();
  await once(server.listen(port, host ?? '127.0.0.1'), 'listening');
  const address = `http://localhost:${(server.address() as AddressInfo).port}${base}`;
  const [files, handler] = [siteFiles(folder, base), handlerAt?.(address)];
  if (!handler) return { address, server: server.on('request', files) };

  const listener = getRequestListener(async (request, bindings) => {
    const response = await handler(request);
    if (response.status !== 404 || response.body) return response;
    const { incoming, outgoing } = bindings as HttpBindings;
    files(incoming, outgoing);
    return RESPONSE_ALREADY_SENT;
  });
  return { address, server: server.on('request', listener) };
}
