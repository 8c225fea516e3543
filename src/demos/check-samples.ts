import { simulate } from '../movement/index.ts';
import type { Triple } from '../movement/run.ts';
import type { DemoReport, JumpReport } from './report.ts';

/** An entry of a folder's expected.json. docs/demos.md describes it. */
export interface Sample {
  file: string;
  kind: string;
  complete: boolean;
  frames: number;
  map: string | null;
  jumps: ExpectedJump[] | null;
}

interface ExpectedJump extends Pick<JumpReport, 'frame' | 'airFrames' | 'prestrafe' | 'maxSpeed'> {
  distance?: number;
  to: Triple;
  free: boolean;
}

export const WITHIN = { speed: 0.02, distance: 0.25, landing: 0.3 };

export interface SampleCheck {
  faults: string[];
  /** The largest errors in a distance, and in the landing of a free jump's run. */
  distanceError: number;
  landingError: number;
}

function landingError({ run }: JumpReport, to: Triple): number {
  if (!run) return Infinity;
  const { columns, frames, data } = simulate(run);
  const row = data.subarray((frames - 1) * columns.length);
  return Math.hypot(...['x', 'y', 'z'].map((name, axis) => Number(row[columns.indexOf(name)]) - Number(to[axis])));
}

export function checkSample(sample: Sample, report: DemoReport): SampleCheck {
  const check: SampleCheck = { faults: [], distanceError: 0, landingError: 0 };
  const compare = (what: string, found: unknown, expected: unknown, within = 0): void => {
    const close = typeof found === 'number' && typeof expected === 'number' && Math.abs(found - expected) <= within;
    if (found !== expected && !close) check.faults.push(`${what} is ${found}, and should be ${expected}`);
  };
  compare('frames', report.frames, sample.frames);
  compare('complete', report.complete, sample.complete);
  if (!sample.jumps) return check;
  compare('the number of jumps', report.jumps.length, sample.jumps.length);
  const byFrame = new Map(report.jumps.map((jump) => [jump.frame, jump]));
  for (const expected of sample.jumps) {
    const [jump, name] = [byFrame.get(expected.frame), `the jump at frame ${expected.frame}`];
    if (!jump) {
      check.faults.push(`${name} is missing`);
      continue;
    }
    compare(`${name}: airFrames`, jump.airFrames, expected.airFrames);
    compare(`${name}: prestrafe`, jump.prestrafe, expected.prestrafe, WITHIN.speed);
    compare(`${name}: maxSpeed`, jump.maxSpeed, expected.maxSpeed, WITHIN.speed);
    compare(`${name}: distance`, jump.distance, expected.distance ?? null, WITHIN.distance);
    check.distanceError = Math.max(check.distanceError, Math.abs((jump.distance ?? 0) - (expected.distance ?? 0)));
    if (!expected.free) continue;
    const error = landingError(jump, expected.to);
    compare(`${name}: the error in its run’s landing`, error, 0, WITHIN.landing);
    check.landingError = Math.max(check.landingError, error);
  }
  return check;
}
