import type { Demo } from '../../demos/demo.ts';
import { keepMap } from '../../viewer/links/kept-maps.ts';
import { detailOf } from './detail.ts';
import type { Reply, Request } from './messages.ts';
import { OpenFiles } from './open-files.ts';
import { packDemo } from './packed-demo.ts';
import { findingsOf } from './summary.ts';

/** The replays of all the jumps stop this often, in milliseconds, to answer the page. */
const SLICE_MSEC = 30;
/** A longer demo would not fit in a tab's store, so it is not worth packing. */
const MOST_PACKED_FRAMES = 250_000;

const open = new OpenFiles();
const reply = (message: Reply): void => postMessage(message);

async function study(): Promise<void> {
  const { analysis, serial } = open;
  const work = analysis && findingsOf(analysis, serial);
  while (work && serial === open.serial) {
    for (const end = performance.now() + SLICE_MSEC; performance.now() < end; ) {
      const { done, value } = work.next();
      if (done) return reply({ findings: value });
    }
    await new Promise((resume) => setTimeout(resume));
  }
}

async function pack(demo: Demo): Promise<void> {
  const packed = demo.frames.length > MOST_PACKED_FRAMES ? undefined : await packDemo(demo);
  if (demo === open.analysis?.demo) reply({ packed });
}

async function answer(request: Request): Promise<void> {
  if ('keepMap' in request) {
    const map = open.analysis?.world?.map;
    // The name is a fixed one, since no text from the demo may reach a store.
    if (map) await keepMap('your demo’s map', map);
    return;
  }
  if ('jumpAt' in request) {
    const { analysis, serial } = open;
    const jump = analysis?.jumps.find(({ card }) => card.frame === request.jumpAt);
    if (analysis && jump) reply({ detail: detailOf(analysis, jump, serial) });
    return;
  }
  const opened = await ('files' in request
    ? open.add(request.files)
    : 'packed' in request
      ? open.reopen(request.packed)
      : open.showExample());
  reply({ opened });
  if (!opened.summary) return;
  const newDemo = 'files' in request && !opened.sameDemo ? open.analysis?.demo : undefined;
  study()
    .then(() => newDemo && pack(newDemo))
    .catch(reportError);
}

// Reading a file takes a while, and the next request must not overtake it.
let queue = Promise.resolve();
addEventListener('message', ({ data }: MessageEvent<Request>) => {
  queue = queue.then(() => answer(data)).catch(reportError);
});
