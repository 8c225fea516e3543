/** The pages that are neither articles nor single figures, for the header and the sitemap. */
export const REFERENCE_PAGES = [
  { title: 'Figures', path: '/figures/' },
  { title: 'Glossary', path: '/glossary/' },
  { title: 'Sharing', path: '/sharing/' },
];
