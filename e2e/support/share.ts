import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { Locator, Page } from '@playwright/test';

export async function openShare(page: Page, figure: Locator) {
  await figure.getByRole('button', { name: 'Share' }).click();
  return page.getByRole('dialog', { name: 'Share this figure' });
}

export async function save(page: Page, button: string, clickCount = 1) {
  const [download] = await Promise.all([
    page.waitForEvent('download', { timeout: 80_000 }),
    page.getByRole('dialog').getByRole('button', { name: button }).click({ clickCount }),
  ]);
  return { name: download.suggestedFilename(), bytes: readFileSync(await download.path()) };
}

/** Somebody else's site, on another host name and port. Its page is whatever `?html=` holds. */
export async function startBlog() {
  const server = createServer((request, response) => {
    const html = new URL(request.url, 'http://blog').searchParams.get('html');
    response.writeHead(200, { 'Content-Type': 'text/html' }).end(`<!doctype html><body style="margin:0">${html}`);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    addressOf: (html: string) => `http://127.0.0.1:${server.address().port}/?${new URLSearchParams({ html })}`,
    close: () => server.close(),
  };
}
