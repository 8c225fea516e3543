import { serveSite } from './site-server.ts';

const USUAL_PORT = 4321;
const { PORT, WISHDIR_BASE } = process.env;

try {
  const { address } = await serveSite('dist', Number(PORT ?? USUAL_PORT), WISHDIR_BASE).catch((error) => {
    if (PORT || error.code !== 'EADDRINUSE') throw error;
    return serveSite('dist', 0, WISHDIR_BASE);
  });
  console.log(`\nWishdir is at ${address}\nPress Ctrl+C to stop.`);
} catch (error) {
  console.error(`Cannot serve on port ${PORT ?? USUAL_PORT}: ${(error as Error).message}`);
  process.exitCode = 1;
}
