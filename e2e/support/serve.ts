import { serveSite } from '../../src/cli/site-server.ts';

/** Serves the built site on a free port. Workers start later, and find its address in the environment. */
export default async function serve() {
  const { address, server } = await serveSite('dist', 0);
  process.env.WISHDIR_TEST_ADDRESS = address;
  return () => server.close();
}
