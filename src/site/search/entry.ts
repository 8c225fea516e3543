/** One thing that search can find: a passage of a page, or a row of a table. `search.json` is a list of them. */
export interface Entry {
  /** A path within the site. */
  url: string;
  /** The page's title, then the heading, then a row's label. */
  titles: string[];
  /** The readers' questions that it answers. */
  questions: string[];
  /** What else readers call the things that it explains. */
  names: string;
  text: string;
}
