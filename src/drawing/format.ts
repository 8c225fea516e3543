/** Exactly `digits` decimals, with a real minus sign and never "−0". */
export function fixed(value: number, digits = 0): string {
  const text = Math.abs(value).toFixed(digits);
  return value < 0 && Number(text) !== 0 ? `−${text}` : text;
}

/** Writes at most `digits` decimals: 18, 8.5, 106.56. */
export function brief(value: number, digits = 2): string {
  const text = fixed(value, digits);
  return digits > 0 ? text.replace(/\.?0+$/, '') : text;
}

/** As `brief`, with more decimals if it would otherwise read as the `limit` that it is being compared with. */
export function apart(value: number, limit: number, digits = 0): string {
  const text = brief(value, digits);
  return text === brief(limit, digits) && digits < 4 ? apart(value, limit, digits + 1) : text;
}

/** Writes a number as `brief` does, with a plus sign on gains. */
export function signed(value: number, digits = 0): string {
  const text = brief(value, digits);
  return value > 0 && text !== '0' ? `+${text}` : text;
}

/** "1 frame", "21 frames". */
export function count(amount: number, noun: string): string {
  return `${amount} ${noun}${amount === 1 ? '' : 's'}`;
}
