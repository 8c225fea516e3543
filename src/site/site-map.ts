/** The pages that are neither articles nor single figures, for the header and the sitemap. */
export const REFERENCE_PAGES = [
  { title: 'Learn', path: '/learn/' },
  { title: 'Figures', path: '/figures/' },
  { title: 'Play', path: '/play/' },
  { title: 'Your demo', path: '/demo/' },
  { title: 'Lab', path: '/lab/' },
  { title: 'Glossary', path: '/glossary/' },
  { title: 'Games', path: '/games/' },
  { title: 'Myths', path: '/myths/' },
  { title: 'Accuracy', path: '/accuracy/' },
  { title: 'Sharing', path: '/sharing/' },
];

/** The header has room for the first few. Its menu lists them all. */
export const HEADER_PAGES = REFERENCE_PAGES.slice(0, 5);
