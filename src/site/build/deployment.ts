/** Where a copy of the site is served. */
export interface Deployment {
  /** The public origin, if it is known. */
  site: string | undefined;
  /** The path that the site lies under, with a slash at each end. */
  base: string;
}

/** Reads an address as people write one: the scheme and the slashes are optional, and a path in it is the base. */
export function readDeployment(address = '', base = ''): Deployment {
  const full = /^\w+:\/\//.test(address.trim()) ? address : `https://${address.trim()}`;
  const url = URL.canParse(full) ? new URL(full) : undefined;
  if (address && !url?.protocol.startsWith('http')) {
    throw new Error(`The site's address is one such as https://example.org/wishdir, not "${address}".`);
  }
  return { site: url?.origin, base: `/${base.trim() || (url?.pathname ?? '')}/`.replace(/\/+/g, '/') };
}

export function deploymentFromEnvironment(): Deployment {
  const { WISHDIR_SITE, WISHDIR_BASE } = process.env;
  return readDeployment(WISHDIR_SITE, WISHDIR_BASE);
}
