import { cs16, halfLife } from '../../movement/games/index.ts';
import { plainMapName, textAt, viewOf } from '../bytes.ts';
import { type Demo, DemoError, type DemoFrame, type DemoMap } from '../demo.ts';
import { refusal } from '../refusal.ts';
import { ServerMessages } from './messages.ts';
import { AT, PlayFrames } from './play-frame.ts';
import { HEADER_BYTES, PACKET_BYTES, PREFIX_BYTES, walkPackets } from './records.ts';

const DEMO_PROTOCOL = 5;
const NETWORK_PROTOCOLS = { oldest: 45, newest: 48 };
/** A demo is complete if more than this share of its frames follow the one before without a gap or lag. */
const COMPLETE_SHARE = 0.95;

function checkHeader(view: DataView): void {
  if (view.byteLength < HEADER_BYTES) throw new DemoError('This demo is cut off before its first frame.');
  const [demo, network] = [view.getInt32(8, true), view.getInt32(12, true)];
  const { oldest, newest } = NETWORK_PROTOCOLS;
  if (demo === DEMO_PROTOCOL && network >= oldest && network <= newest) return;
  throw new DemoError(
    `This demo has demo protocol ${demo} and network protocol ${network}. ` +
      `Those of CS 1.6 and Half-Life, ${DEMO_PROTOCOL} and ${oldest} to ${newest}, can be opened.`,
  );
}

/** Reads a CS 1.6 or Half-Life demo. One that is cut off gives the frames that it has. */
export function readDem(bytes: Uint8Array): Demo {
  const view = viewOf(bytes);
  checkHeader(view);
  const game = /^(cstrike|czero(?!r))/i.test(textAt(bytes, 276, 260)) ? cs16 : halfLife;
  const maps: DemoMap[] = [{ name: plainMapName(textAt(bytes, 16, 260)), checksum: view.getUint32(536, true) }];
  const server = new ServerMessages();
  const playFrames = new PlayFrames(view, game);
  const frames: DemoFrame[] = [];
  let drawn = 0;

  const finished = walkPackets(view, ({ playing, start, end }) => {
    const body = start + PREFIX_BYTES;
    if (playing) {
      const frame = playFrames.read(start, maps.length - 1, server.player);
      drawn += Math.max(1, frame.number - (frames.at(-1) ?? frame).number);
      frames.push(frame);
    }
    server.readPacket(bytes.subarray(body + PACKET_BYTES, end), view.getInt32(body + AT.incoming, true));
    if (server.isHltv) throw refusal('hltvDemo');
    const next = server.maps.pop();
    if (next && playing) maps.push({ name: plainMapName(next.name), checksum: next.checksum });
  });

  if (frames.length === 0) throw new DemoError('This demo is cut off or damaged before its first frame.');
  if (frames.every(({ msec, viewZ }) => msec === 0 && viewZ === 0)) throw refusal('hltvDemo');
  const complete = playFrames.unbroken > COMPLETE_SHARE * frames.length;
  return { format: 'goldsrc', game, maps, frames, complete, kept: frames.length / drawn, cutOff: !finished };
}
