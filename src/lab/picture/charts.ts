/** What the timeline can chart. `most` names its greatest value, in the headline. */
export const CHARTS = {
  speed: { column: 'speed', most: 'top speed', unit: ' u/s' },
  height: { column: 'feet', most: 'greatest height', unit: ' u' },
  vz: { column: 'vz', most: 'fastest rise', unit: ' u/s' },
};
