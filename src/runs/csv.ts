type Cell = number | string;

/** A spreadsheet would run text that starts like this as a formula. */
const FORMULA = /^\s*[=+\-@]|^[\t\r]/;

export function csvCell(cell: Cell): string {
  if (typeof cell === 'number') return String(cell);
  const text = FORMULA.test(cell) ? `'${cell}` : cell;
  return /[",;\t\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

export function csvLine(cells: readonly Cell[]): string {
  return `${cells.map(csvCell).join(',')}\n`;
}

export function toCsv(columns: readonly string[], rows: Iterable<readonly Cell[]>): string {
  return csvLine(columns) + Array.from(rows, csvLine).join('');
}
