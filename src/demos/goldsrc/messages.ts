import type { DemoMap } from '../demo.ts';
import { BitReader } from './bit-reader.ts';
import { readChangeSet, readTable, type Table } from './change-set.ts';
import { skipMessage } from './skip-message.ts';

export const MESSAGES = { newMap: 11, table: 14, player: 15, event: 21, baselines: 22, declare: 39, hltv: 50 } as const;

/** The fields of the server's record of the player that bear on movement, under the game's own names. */
const EMPTY_RECORD = {
  'origin[0]': 0,
  'origin[1]': 0,
  'origin[2]': 0,
  maxspeed: 0,
  fuser2: 0,
  flags: 0,
  bInDuck: 0,
  flDuckTime: 0,
  iuser1: 0,
  deadflag: 0,
  longJump: false,
};

export type PlayerRecord = Readonly<typeof EMPTY_RECORD>;

const FIRST_GAME_MESSAGE = 64;
const VARIABLE_SIZE = 255;

function unscramble(scrambled: number, slot: number): number {
  const key = 255 - slot;
  const bytes = new DataView(new ArrayBuffer(4));
  bytes.setUint32(0, scrambled ^ key, true);
  return (bytes.getUint32(0) ^ 0xa5a7bfff ^ ~key) >>> 0;
}

/** Follows a server's messages through a demo's packets, as each one builds on those before it. */
export class ServerMessages {
  readonly maps: DemoMap[] = [];
  isHltv = false;
  /** The latest record. It describes the frame after the one whose packet held it. */
  player: PlayerRecord | undefined = undefined;
  private playerSlots = 0;
  private readonly tables = new Map<string, Table>();
  private readonly gameMessageSizes = new Map<number, number>();
  /** Earlier records, by the low byte of their packet's number. */
  private readonly records = new Array<PlayerRecord | undefined>(256);

  /** Reads as far as the player's record. A message that cannot be read loses only the rest of its packet. */
  readPacket(bytes: Uint8Array, packetNumber: number): void {
    const reader = new BitReader(bytes);
    while (!reader.done) {
      const id = reader.byte();
      if (id === MESSAGES.player && !this.isHltv) this.readPlayer(reader, packetNumber);
      if (id === MESSAGES.player || !this.readMessage(reader, id)) return;
      reader.align();
    }
  }

  private readMessage(reader: BitReader, id: number): boolean {
    if (id >= FIRST_GAME_MESSAGE) {
      const size = this.gameMessageSizes.get(id);
      if (size === undefined) return false;
      reader.skip(size === VARIABLE_SIZE ? reader.byte() : size);
    } else if (id === MESSAGES.newMap) this.beginMap(reader);
    else if (id === MESSAGES.table) this.tables.set(reader.text(), readTable(reader));
    else if (id === MESSAGES.baselines) this.skipBaselines(reader);
    else if (id === MESSAGES.event) {
      reader.skipBits(10);
      this.skipChanges(reader, 'event_t');
      if (reader.bits(1)) reader.skipBits(16);
    } else if (id === MESSAGES.declare) {
      this.gameMessageSizes.set(reader.byte(), reader.byte());
      reader.skip(16);
    } else if (id === MESSAGES.hltv) {
      if (reader.byte() !== 0 || reader.overrun) return false;
      this.isHltv = true;
    } else return skipMessage(reader, id);
    return true;
  }

  private beginMap(reader: BitReader): void {
    reader.skip(8);
    const scrambled = reader.bits(32);
    reader.skip(16);
    this.playerSlots = reader.byte();
    const slot = reader.byte();
    reader.skip(1);
    // The game's folder and the server's name come before the map, and the map cycle after it.
    reader.skipText();
    reader.skipText();
    const name = /^maps\/(.+)\.bsp$/i.exec(reader.text())?.[1];
    reader.skipText();
    if (reader.byte()) reader.skip(21);
    if (!name) return;
    this.maps.push({ name, checksum: unscramble(scrambled, slot) });
    this.records.fill(undefined);
  }

  private skipChanges(reader: BitReader, table: string): void {
    readChangeSet(reader, this.tables.get(table) ?? []);
  }

  private skipBaselines(reader: BitReader): void {
    while (!reader.done && reader.peek(16) !== 0xffff) {
      const [entity, kind] = [reader.bits(11), reader.bits(2)];
      const isPlayer = entity >= 1 && entity <= this.playerSlots;
      if (kind % 2 === 0) this.skipChanges(reader, 'custom_entity_state_t');
      else this.skipChanges(reader, isPlayer ? 'entity_state_player_t' : 'entity_state_t');
    }
    reader.skipBits(16);
    for (let left = reader.bits(6); left > 0; left--) this.skipChanges(reader, 'entity_state_t');
  }

  private readPlayer(reader: BitReader, packetNumber: number): void {
    const earlier = reader.bits(1) ? this.records[reader.byte()] : EMPTY_RECORD;
    const table = this.tables.get('clientdata_t');
    const record = table && earlier && { ...earlier };
    readChangeSet(reader, table ?? [], (name, value) => {
      if (!record) return;
      if (name === 'physinfo') record.longJump = String(value).includes('\\slj\\1');
      else if (Object.hasOwn(record, name)) (record as Record<string, unknown>)[name] = Number(value) || 0;
    });
    this.player = this.records[packetNumber & 255] = reader.overrun ? undefined : record;
  }
}
