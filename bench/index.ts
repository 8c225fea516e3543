// npm run bench [-- core | solver | pages | figures [figure or article…]]
import { chromium } from '@playwright/test';
import { launchOptions } from '../scripts/browser.ts';
import { serveSite } from '../src/cli/site-server.ts';
import { benchCore } from './core.ts';
import { benchFigures } from './figures.ts';
import { benchPages } from './pages.ts';
import { benchSolver } from './solver.ts';

const [part, ...only] = process.argv.slice(2);
const wanted = (name: string): boolean => part === undefined || part === name;

if (wanted('core')) benchCore();
if (wanted('solver')) benchSolver();

const { address, server } = await serveSite('dist', 0);
const browser = await chromium.launch(launchOptions());
if (wanted('pages')) await benchPages(browser, address);
if (wanted('figures')) await benchFigures(browser, address, only);
await browser.close();
server.close();
