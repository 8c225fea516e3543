/** What the home page and the site's own link preview both say and show. */
export const SITE_DESCRIPTION =
  'Explorable explanations of first-person movement, where every figure runs the game’s real rules frame by frame and has a link of its own.';
export const HOME_TITLE = 'See why the tricks work';
export const HOME_FIGURE = 'strafe-intro';
