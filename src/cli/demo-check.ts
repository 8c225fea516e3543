import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { checkSample, type Sample } from '../demos/check-samples.ts';
import { type Agreement, type FreeReplay, freeReplay, worldOfDemo } from '../demos/map-replay.ts';
import { reportOf } from '../demos/report.ts';
import { fail } from './command.ts';
import { demoAt, mapAt } from './demo-files.ts';

function matchesInWords({ tested, matched }: Agreement): string {
  return `${matched} of ${tested} moving frames match on the map`;
}

function freeReplayInWords({ followed, frames, drift, restarts }: FreeReplay): string {
  return `a free replay follows ${followed} of ${frames} within ${drift.toFixed(4)} units (restarts: ${restarts})`;
}

/** Checks each demo in a folder against the folder's expected.json. It prints a line for each demo, and a total. */
export function checkFolder(folder: string): void {
  const samples: Sample[] = JSON.parse(readFileSync(join(folder, 'expected.json'), 'utf8'));
  if (!Array.isArray(samples)) throw new Error(`${join(folder, 'expected.json')} must hold a list.`);
  const all = { passed: 0, jumps: 0, free: 0, distanceError: 0, landingError: 0, tested: 0, matched: 0 };
  for (const sample of samples) {
    try {
      const demo = demoAt(join(folder, sample.file));
      // The jumps must be found without the map, which serves only for the agreement.
      const { faults, distanceError, landingError } = checkSample(sample, reportOf(demo));
      if (faults.length > 0) throw new Error(faults.map((fault) => `${sample.file}: ${fault}`).join('\n'));
      const map = sample.map && sample.complete ? mapAt(join(folder, sample.map)) : undefined;
      const agreement = map && reportOf(demo, map).agreement;
      all.jumps += sample.jumps?.length ?? 0;
      all.free += sample.jumps?.filter(({ free }) => free).length ?? 0;
      all.distanceError = Math.max(all.distanceError, distanceError);
      all.landingError = Math.max(all.landingError, landingError);
      all.tested += agreement?.tested ?? 0;
      all.matched += agreement?.matched ?? 0;
      const found = sample.jumps ? `${sample.jumps.length} jumps` : 'not complete';
      const onMap =
        map && agreement
          ? `; ${matchesInWords(agreement)}, and ${freeReplayInWords(freeReplay(demo, worldOfDemo(demo, map)))}`
          : '';
      console.log(`ok  ${sample.file}: ${found}${onMap}`);
    } catch (error) {
      const { message } = error as Error;
      if (sample.kind !== 'hltv' || !message.includes('HLTV')) {
        fail(message);
        continue;
      }
      console.log(`ok  ${sample.file}: refused as an HLTV demo`);
    }
    all.passed++;
  }
  console.log(
    `${all.passed} of ${samples.length} files pass, with ${all.jumps} jumps. ` +
      `Distances are within ${all.distanceError.toFixed(3)} units, and the runs of ${all.free} free jumps land within ` +
      `${all.landingError.toFixed(3)}.${all.tested > 0 ? ` ${matchesInWords(all)}.` : ''}`,
  );
}
