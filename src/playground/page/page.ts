import { MapError } from '../../maps/map.ts';
import { RunError } from '../../movement/check/run-error.ts';
import type { Game } from '../../movement/game.ts';
import { cs16, GAMES } from '../../movement/games/index.ts';
import { type MyGame, stock } from '../../my-game/my-game.ts';
import { isSameGame } from '../../my-game/same-game.ts';
import { myGame, onMyChoice, setMyGame } from '../../my-game/stored.ts';
import { runToToken, tokenToRun } from '../../runs/token.ts';
import { sitePath } from '../../viewer/links/paths.ts';
import { labPath, playMapPath } from '../../viewer/links/run-paths.ts';
import { COURSE, placeOf } from '../course/course.ts';
import { canCloseTab } from '../input/bindings.ts';
import { type Link, playPath, readLink, spawnPath } from '../links.ts';
import type { OpenedMap } from '../map/open-map.ts';
import type { Place } from '../place.ts';
import { Playground } from '../playground.ts';
import { loadPreferences } from '../preferences.ts';
import { runPlace } from '../run-place.ts';
import { listenToDevices } from './devices.ts';
import { mark, part, write } from './dom.ts';
import { showGameSettings } from './game-settings.tsx';
import { HAS_POINTER_LOCK, lockPointer, whyRefused } from './pointer-lock.ts';
import { Screen } from './screen.ts';
import { connectSettings, showSettings } from './settings.ts';

const link = readLink(location.href, myGame());
const playground = new Playground(
  placeOf(link.station),
  link.mine,
  loadPreferences(() => localStorage),
);
playground.chosen = myGame();
/** The places in the menu, and the address of each that is no station. */
const places = [...COURSE];
const addresses = new Map<string, string>();
const stage = part('stage');
const [stationMenu, gameMenu] = [part<HTMLSelectElement>('station'), part<HTMLSelectElement>('game')];
const slowSwitch = part<HTMLInputElement>('slow');
const screen = new Screen(playground, pause);
let releasedAt = -Infinity;
/** The reader has picked a game here, so they are offered to make it theirs. */
let picked = false;

/** Brings the controls, the address and the picture into line with the playground. */
function refresh(): void {
  const { place, visit, mine, game, chosen, driver, running, slow } = playground;
  mark(stage, 'driver', driver);
  mark(stage, 'running', running);
  stationMenu.value = place.id;
  gameMenu.disabled = place.keepsGame === true;
  gameMenu.value = game.id;
  for (const option of gameMenu.options) option.disabled = !playground.games.some(({ id }) => id === option.value);
  part('watch').hidden = place.world !== undefined && !visit.demonstration;
  slowSwitch.checked = slow;
  write(part('play'), driver === 'player' ? 'Resume' : 'Play');
  write(part('watch'), driver === 'script' && running ? 'Pause' : 'Watch');
  write(part('task'), visit.task);
  for (const links of document.querySelectorAll<HTMLElement>('[data-reading]'))
    links.hidden = links.dataset['reading'] !== place.id;
  const { standsInFor } = mine;
  write(
    part('stand-in'),
    standsInFor
      ? `This is ${game.name}, the nearest that we have to ${standsInFor}. The timing of hops and tricks may differ in your game.`
      : '',
  );
  part('choose').hidden = !picked || place.keepsGame === true || isSameGame(mine, chosen);
  showGameSettings(playground, (changed) => pick(changed), say);
  showSettings(playground);
  screen.wake();
}

function addressOf({ place, mine, chosen }: Playground): string {
  const opened = addresses.get(place.id);
  if (!opened) return playPath(place.id, isSameGame(mine, chosen) ? undefined : mine);
  const { map } = readLink(new URL(opened, location.href).href);
  if (!map || place.keepsGame) return opened;
  return mine === place.home ? playMapPath(map) : spawnPath(map, mine);
}

function act(change: () => void): void {
  const before = { place: playground.place, mine: playground.mine };
  say('');
  change();
  if (playground.place !== before.place || playground.mine !== before.mine)
    history.replaceState(history.state, '', addressOf(playground));
  refresh();
}

function pick(mine: MyGame): void {
  picked = true;
  act(() => playground.switchGame(mine));
}

/** Puts places at the top of the menu, instead of any that were opened before, and goes to the first. */
function visitPlaces(opened: readonly [Place, ...Place[]], address: string | undefined): void {
  const replaced = places.splice(0, places.length - COURSE.length, ...opened);
  for (const _ of replaced) stationMenu.remove(0);
  stationMenu.prepend(...opened.map(({ title, id }) => new Option(title, id)));
  for (const { id } of opened) addresses.set(id, address ?? sitePath('/play/'));
  const [first] = opened;
  act(() => playground.restart(first, first.home));
}

async function openLink({ token, map, mine, namesGame }: Link): Promise<void> {
  try {
    if (token === '')
      throw new RunError('The link has lost its run, which is the part from “#” on. Ask for the whole link.');
    const run = token === undefined ? undefined : await tokenToRun(token);
    // If the map is missing, the run is played among its own brushes.
    if (run) visitPlaces([runPlace(run)], location.href);
    if (map) await openMap(({ openKeptMap }) => openKeptMap(map, playground.chosen ?? stock(cs16), run));
    if (map && namesGame && playground.place.world) act(() => playground.switchGame(mine));
  } catch (error) {
    if (!(error instanceof RunError)) throw error;
    say(`${error.message} Meanwhile, this is the course.`);
  }
}

/** The code that reads maps is fetched when the first is opened. */
async function openMap(open: (maps: typeof import('../map/open-map.ts')) => Promise<OpenedMap>): Promise<void> {
  try {
    const { places, address } = await open(await import('../map/open-map.ts'));
    visitPlaces(places, address);
  } catch (error) {
    say(
      error instanceof MapError
        ? error.message
        : 'The map could not be opened. Check your connection, reload and try again.',
    );
  }
}

function openFile(file: File | undefined): void {
  if (!file) return;
  pause();
  openMap(({ openMapFile }) => openMapFile(file, playground.chosen ?? stock(cs16)));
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
    const run = playground.runForLab();
    if (run) location.assign(labPath(await runToToken(run)));
    else say('The lab’s brushes cannot replay your last move, which needs the map’s own slopes, water or triggers.');
  } catch {
    say('This run could not be packed into a link for the lab. It is still here, so you can try again.');
  }
}

function on(name: string, type: string, change: () => void): void {
  part(name).addEventListener(type, () => act(change));
}

on('station', 'change', () => playground.restart(places[stationMenu.selectedIndex]));
gameMenu.addEventListener('change', () => pick(playground.versionOf(GAMES[gameMenu.selectedIndex] as Game)));
on('choose', 'click', () => setMyGame(playground.mine));
on('slow', 'change', () => playground.trigger('slow'));
on('restart', 'click', () => playground.restart());
on('watch', 'click', () => (playground.running ? playground.pause() : playground.watch()));
on('lab', 'click', openLab);
on('full-screen', 'click', () => stage.requestFullscreen().catch(() => say('The browser refused full screen.')));
on('redraw', 'click', () => screen.reopen());
const mapInput = part<HTMLInputElement>('map-file');
part('open-map').addEventListener('click', () => mapInput.click());
mapInput.addEventListener('change', () => {
  openFile(mapInput.files?.[0]);
  // The input is cleared, or choosing the same file again would fire no change event.
  mapInput.value = '';
});
addEventListener('dragover', (event) => event.dataTransfer?.types.includes('Files') && event.preventDefault());
addEventListener('drop', (event) => {
  const file = event.dataTransfer?.files[0];
  if (file) event.preventDefault();
  openFile(file);
});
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

// Pasting another run's link changes only the fragment, which loads nothing.
addEventListener('hashchange', () => readLink(location.href).token && location.reload());
onMyChoice(() => {
  const [before, chosen] = [playground.chosen, myGame()];
  playground.chosen = chosen;
  if (chosen && !isSameGame(chosen, before)) act(() => playground.switchGame(chosen));
  else refresh();
});

listenToDevices(
  playground,
  () => playground.running && playground.driver === 'player',
  (action) => act(() => (action === 'lab' ? openLab() : playground.trigger(action))),
);
connectSettings(playground, refresh);
say(link.problem);
// The controls wait for the link's run or map, which would replace whatever the reader had begun.
openLink(link).finally(() => part('playground').toggleAttribute('data-live', true));
