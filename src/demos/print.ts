import { toCsv } from '../runs/csv.ts';
import type { DemoReport, JumpReport } from './report.ts';
import { agreementInWords, clock, demoNotes, distanceCell, habitInWords, hopsInWords, percent } from './words.ts';

const NUMBERS = [
  'frame',
  'time',
  'airFrames',
  'prestrafe',
  'maxSpeed',
  'distance',
  'reach',
  'rise',
  'sync',
  'overlap',
  'deadAir',
  'late',
  'block',
  'edge',
  'replayError',
] as const;

/** A row for each jump, with its dearest mistake. A value that the jump lacks is an empty cell. */
export function reportAsCsv({ jumps }: DemoReport): string {
  const rows = jumps.map((jump) => [
    jump.name,
    ...NUMBERS.map((name) => jump[name] ?? ''),
    jump.sync === null ? '' : jump.strafes.length,
    jump.costs[0]?.gain ?? '',
    jump.costs[0]?.sentence ?? '',
  ]);
  return toCsv(['name', ...NUMBERS, 'strafes', 'gain', 'change'], rows);
}

const COLUMNS: readonly [heading: string, cell: (jump: JumpReport) => string | number | undefined, left?: true][] = [
  ['Time', ({ time }) => clock(time)],
  ['Frame', ({ frame }) => frame],
  ['Jump', ({ name }) => name, true],
  ['Distance', (jump) => distanceCell(jump, 2)],
  ['Pre', ({ prestrafe }) => prestrafe.toFixed(2)],
  ['Max', ({ maxSpeed }) => maxSpeed.toFixed(2)],
  ['Strafes', ({ strafes, sync }) => (sync === null ? undefined : strafes.length)],
  ['Sync', ({ sync }) => (sync === null ? undefined : percent(sync))],
  ['Block', ({ block }) => block ?? undefined],
  ['Edge', ({ edge }) => edge?.toFixed(2)],
  ['Best change', ({ costs: [cost] }) => cost && `+${cost.gain.toFixed(1)}  ${cost.sentence}`, true],
];

function tableOf(jumps: readonly JumpReport[]): string[] {
  const columns = COLUMNS.flatMap(([heading, cell, left]) => {
    const cells = [heading, ...jumps.map((jump) => String(cell(jump) ?? ''))];
    const width = cells.reduce((most, { length }) => Math.max(most, length), 0);
    return cells.slice(1).some(Boolean)
      ? [cells.map((text) => (left ? text.padEnd(width) : text.padStart(width)))]
      : [];
  });
  return (columns[0] ?? []).map((_, row) =>
    columns
      .map((cells) => cells[row])
      .join('  ')
      .trimEnd(),
  );
}

export function reportAsTable(report: DemoReport, gameName: string): string {
  const { map, frames, jumps, hops, habit, complete, checksum, agreement } = report;
  const lines = [
    `${gameName} on ${map}: ${frames} frames, ${jumps.length} ${jumps.length === 1 ? 'jump' : 'jumps'}.`,
    ...demoNotes({ ...report, checksum }),
    ...(agreement && complete ? [agreementInWords(agreement)] : []),
    ...(jumps.length > 0 ? ['', ...tableOf(jumps), ''] : []),
    ...(jumps.some(({ distance }) => distance === null) ? ['A distance in brackets is not between level floors.'] : []),
    ...(hops.count > 0 ? [hopsInWords(hops)] : []),
    ...(habit ? [`Costliest habit: ${habit.name}. ${habitInWords(habit)}`] : []),
  ];
  return `${lines.join('\n').trimEnd()}\n`;
}
