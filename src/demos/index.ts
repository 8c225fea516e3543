import { readMap } from '../maps/index.ts';
import { readDemo } from './read-demo.ts';
import { type DemoReport, reportOf } from './report.ts';

export { MapError } from '../maps/index.ts';
export type { Cost } from './costs/costs.ts';
export { type Demo, DemoError, type DemoFrame } from './demo.ts';
export type { JumpReport } from './report.ts';
export { type DemoReport, readDemo };

/** Lists a demo's jumps and what each mistake cost. Throws a `DemoError` or a `MapError` that says what is wrong. */
export function analyseDemo(demo: Uint8Array, { map }: { map?: Uint8Array | undefined } = {}): DemoReport {
  return reportOf(readDemo(demo), map && readMap(map));
}
