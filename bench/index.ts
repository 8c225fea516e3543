// npm run bench [-- core | solver | build | server | pages [article…] | search | exports [figure…] | lab | demo | play | figures [figure or article…]]
import { chromium } from '@playwright/test';
import { launchOptions } from '../scripts/browser.ts';
import { serveSite } from '../src/cli/site-server.ts';
import { benchBuild } from './build.ts';
import { benchCore } from './core.ts';
import { benchDemo, benchDemoPage } from './demo.ts';
import { benchFigures } from './figures.ts';
import { benchLab } from './lab.ts';
import { benchPages } from './pages.ts';
import { benchPlay } from './play.ts';
import { benchServer } from './server.ts';
import { benchExports, benchSearch } from './sharing.ts';
import { benchSolver } from './solver.ts';

const [part, ...only] = process.argv.slice(2);
const wanted = (name: string): boolean => part === undefined || part === name;

if (wanted('core')) benchCore();
if (wanted('solver')) benchSolver();
if (wanted('demo')) benchDemo();
if (wanted('build')) benchBuild();
if (wanted('server')) await benchServer();

const { address, server } = await serveSite('dist', 0);
const browser = await chromium.launch(launchOptions());
if (wanted('pages')) await benchPages(browser, address, only);
if (wanted('search')) await benchSearch(browser, address);
if (wanted('exports')) await benchExports(browser, address, only);
if (wanted('figures')) await benchFigures(browser, address, only);
if (wanted('lab')) await benchLab(browser, address);
if (wanted('demo')) await benchDemoPage(browser, address);
if (wanted('play')) await benchPlay(browser, address);
await browser.close();
server.close();
