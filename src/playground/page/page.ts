import type { Game } from '../../movement/game.ts';
import { GAMES } from '../../movement/games/index.ts';
import { runToToken } from '../../runs/token.ts';
import { labPath } from '../../viewer/links/paths.ts';
import { STATIONS } from '../course/stations.ts';
import { canCloseTab } from '../input/bindings.ts';
import { playPath, readLink } from '../links.ts';
import { Playground } from '../playground.ts';
import { loadPreferences } from '../preferences.ts';
import { listenToDevices } from './devices.ts';
import { mark, part, write } from './dom.ts';
import { HAS_POINTER_LOCK, lockPointer, whyRefused } from './pointer-lock.ts';
import { Screen } from './screen.ts';
import { connectSettings, showSettings } from './settings.ts';

const link = readLink(location.href);
const playground = new Playground(
  link.station,
  link.game,
  loadPreferences(() => localStorage),
);
const stage = part('stage');
const [stationMenu, gameMenu] = [part<HTMLSelectElement>('station'), part<HTMLSelectElement>('game')];
const slowSwitch = part<HTMLInputElement>('slow');
const screen = new Screen(playground, pause);
let releasedAt = -Infinity;

/** Brings the controls, the address and the picture into line with the playground. */
function refresh(): void {
  const { station, game, driver, running, slow } = playground;
  mark(stage, 'driver', driver);
  mark(stage, 'running', running);
  stationMenu.value = station.id;
  gameMenu.value = game.id;
  slowSwitch.checked = slow;
  write(part('play'), driver === 'player' ? 'Resume' : 'Play');
  write(part('watch'), driver === 'script' && running ? 'Pause' : 'Watch');
  for (const task of document.querySelectorAll<HTMLElement>('[data-task]'))
    task.hidden = task.dataset['task'] !== station.id;
  showSettings(playground);
  screen.wake();
}

function act(change: () => void): void {
  const { station, game } = playground;
  say('');
  change();
  if (station !== playground.station || game !== playground.game) {
    history.replaceState(history.state, '', playPath(playground.station, playground.game.id));
  }
  refresh();
}

function pause(): void {
  if (document.pointerLockElement) document.exitPointerLock();
  playground.pause();
  refresh();
}

function say(notice: string): void {
  write(part('notice'), notice);
}

async function takeMouse(): Promise<void> {
  try {
    part('not-raw').hidden = await lockPointer(stage);
  } catch {
    say(whyRefused(performance.now() - releasedAt));
  }
}

async function openLab(): Promise<void> {
  pause();
  try {
    location.assign(labPath(await runToToken(playground.runForLab())));
  } catch {
    say('This run could not be packed into a link for the lab. It is still here, so you can try again.');
  }
}

function on(name: string, type: string, change: () => void): void {
  part(name).addEventListener(type, () => act(change));
}

on('station', 'change', () => playground.restart(STATIONS[stationMenu.selectedIndex]));
on('game', 'change', () => playground.switchGame(GAMES[gameMenu.selectedIndex] as Game));
on('slow', 'change', () => playground.trigger('slow'));
on('restart', 'click', () => playground.restart());
on('watch', 'click', () => (playground.running ? playground.pause() : playground.watch()));
on('lab', 'click', openLab);
on('full-screen', 'click', () => stage.requestFullscreen().catch(() => say('The browser refused full screen.')));
on('redraw', 'click', () => screen.reopen());
part('full-screen').hidden = !document.fullscreenEnabled;
mark(part('playground'), 'lockable', HAS_POINTER_LOCK);
// A click on the Play button comes here too.
stage.addEventListener('click', () => {
  if (!document.pointerLockElement && part('play').offsetParent) takeMouse();
});

document.addEventListener('pointerlockchange', () => {
  if (document.pointerLockElement === stage) act(() => playground.play());
  else {
    releasedAt = performance.now();
    if (playground.driver === 'player') pause();
  }
});
document.addEventListener('visibilitychange', () => (document.hidden ? pause() : screen.wake()));
addEventListener('blur', () => playground.driver === 'player' && pause());
addEventListener('beforeunload', (event) => {
  if (document.pointerLockElement && canCloseTab(playground.preferences.bindings)) event.preventDefault();
});

listenToDevices(playground, (action) => act(() => (action === 'lab' ? openLab() : playground.trigger(action))));
connectSettings(playground, refresh);
say(link.problem);
