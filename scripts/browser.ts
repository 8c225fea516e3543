import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium, type LaunchOptions } from '@playwright/test';

/** The headless shell comes first: it opens a page for well under half of the work. */
const PROGRAMS = ['chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];

/** The Chromium named by WISHDIR_CHROMIUM, else one on the PATH, else Playwright's own download. */
export function findChromium(): string | undefined {
  const { WISHDIR_CHROMIUM, PATH = '' } = process.env;
  if (WISHDIR_CHROMIUM) return WISHDIR_CHROMIUM;
  const onPath = PROGRAMS.flatMap((program) => PATH.split(delimiter).map((folder) => join(folder, program)));
  return [...onPath, chromium.executablePath()].find((path) => existsSync(path));
}

/**
 * The full browser loads two hidden pages for the address bar of every window, which doubles the cost of opening one.
 * This replaces Playwright's own list of features, so the headless shell, which has no address bar, goes without.
 */
const NO_ADDRESS_BAR = '--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,SpareRendererForSitePerProcess';

export function launchOptions(): LaunchOptions {
  const executablePath = findChromium();
  if (!executablePath) return {};
  return { executablePath, args: executablePath.endsWith('shell') ? [] : [NO_ADDRESS_BAR] };
}
