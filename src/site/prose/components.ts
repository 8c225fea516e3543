import Define from './Define.astro';
import Figure from './Figure.astro';
import In from './In.astro';
import Link from './Link.astro';
import Listing from './Listing.astro';
import More from './More.astro';
import Term from './Term.astro';
import Try from './Try.astro';
import Value from './Value.astro';

/** What an article can use without importing it. */
export const PROSE_COMPONENTS = { a: Link, Define, Figure, In, Listing, More, Term, Try, Value };
