import '../../movement/games/load-all.ts';
import { Analysis } from '../../demos/analysis.ts';
import { type Demo, DemoError } from '../../demos/demo.ts';
import { exampleDemo } from '../../demos/example.ts';
import { mapIndexOf } from '../../demos/map-replay.ts';
import { checkDemoFile, readDemo } from '../../demos/read-demo.ts';
import { checkMapSize, type GameMap, MapError, playsMaps, readMap } from '../../maps/index.ts';
import { HEAD_BYTES, kindOf } from '../../runs/file-kind.ts';
import { bytesOf } from '../../runs/token.ts';
import { keptMap } from '../../viewer/links/kept-maps.ts';
import type { Reply } from './messages.ts';
import { unpackDemo } from './packed-demo.ts';
import { summaryOf } from './summary.ts';

type Opened = Extract<Reply, { opened: unknown }>['opened'];

const UNREADABLE =
  'The file could not be read. If it is a folder, or the game is still recording to it, choose a finished file.';

const NOT_REOPENED = 'The demo that you had open could not be brought back. Choose its file again.';

/** The browser has a demo's map only if the reader has practised on it. */
async function keptMapOf({ maps }: Demo): Promise<GameMap | undefined> {
  for (const { checksum } of maps) {
    const kept = checksum && (await keptMap(checksum));
    if (kept) return readMap(kept.bytes);
  }
  return undefined;
}

/** The demo and the map that are open. They may come in either order, and a bad file changes neither. */
export class OpenFiles {
  analysis: Analysis | undefined = undefined;
  serial = 0;
  private isExample = false;
  /** A map that came before its demo. */
  private waitingMap: GameMap | undefined = undefined;

  showExample(): Opened {
    return this.show(new Analysis(exampleDemo()), true, []);
  }

  /** Opens what the tab kept over a reload. */
  async reopen(packed: string): Promise<Opened> {
    try {
      const demo = await unpackDemo(packed);
      const map = await keptMapOf(demo).catch(() => undefined);
      return { ...this.show(new Analysis(demo, map), false, []), sameDemo: true };
    } catch {
      return { ...this.showExample(), notices: [NOT_REOPENED] };
    }
  }

  async add(files: readonly Blob[]): Promise<Opened> {
    const notices = new Set<string>();
    let [demo, map, failed]: [Demo | undefined, GameMap | undefined, boolean] = [undefined, undefined, false];
    for (const file of files) {
      try {
        const head = await bytesOf(file.slice(0, HEAD_BYTES));
        const isMap = kindOf(head) === 'goldsrcMap';
        if (isMap) checkMapSize(file.size);
        else checkDemoFile(head, file.size);
        if (isMap ? map : demo) notices.add(`One ${isMap ? 'map' : 'demo'} opens at a time, so this is the first.`);
        else if (isMap) map = readMap(await bytesOf(file));
        else demo = readDemo(await bytesOf(file));
      } catch (error) {
        notices.add(error instanceof DemoError || error instanceof MapError ? error.message : UNREADABLE);
        failed = true;
      }
    }
    return { ...this.take(demo, map, [...notices]), failed };
  }

  private take(newDemo: Demo | undefined, newMap: GameMap | undefined, notices: string[]): Opened {
    const unchanged = { summary: undefined, sameDemo: true, notices, failed: false };
    const demo = newDemo ?? (this.isExample ? undefined : this.analysis?.demo);
    if (newMap && !(demo && playsMaps(demo.game))) {
      this.waitingMap = newMap;
      notices.push('The map is ready. Now drop a CS 1.6 or Half-Life demo that was recorded on it.');
    }
    if (!demo || !(newDemo || (newMap && playsMaps(demo.game)))) return unchanged;
    if (!playsMaps(demo.game)) return this.show(new Analysis(demo), false, notices);
    // The last demo's map stays only if it is this one's too.
    const lastMap = this.analysis?.world?.map;
    const map =
      newMap ?? this.waitingMap ?? (lastMap && demo.maps[mapIndexOf(demo, lastMap)]?.checksum ? lastMap : undefined);
    this.waitingMap = undefined;
    return this.show(new Analysis(demo, map), false, notices);
  }

  private show(analysis: Analysis, isExample: boolean, notices: string[]): Opened {
    const sameDemo = analysis.demo === this.analysis?.demo;
    this.analysis = analysis;
    this.isExample = isExample;
    return { summary: summaryOf(analysis, ++this.serial, isExample), sameDemo, notices, failed: false };
  }
}
