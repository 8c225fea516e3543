// Bundles the library and the command into lib/. Node runs no TypeScript under node_modules, and no JSX anywhere.
import { execFileSync } from 'node:child_process';
import { rmSync } from 'node:fs';
import { build } from 'vite';

rmSync('lib', { recursive: true, force: true });

for (const [input, outDir] of [
  [{ index: 'src/index.ts', 'movement/index': 'src/movement/index.ts', 'demos/index': 'src/demos/index.ts' }, 'lib'],
  [{ main: 'src/cli/main.ts', worker: 'src/server/worker.ts' }, 'lib/cli'],
] as const) {
  await build({
    logLevel: 'warn',
    publicDir: false,
    ssr: { noExternal: true, external: ['sharp'] },
    build: {
      ssr: true,
      outDir,
      target: 'node20',
      rolldownOptions: {
        input,
        checks: { ineffectiveDynamicImport: false },
        output: { chunkFileNames: '[name]-[hash].js' },
      },
    },
  });
}

const declarations = '--ignoreConfig --declaration --emitDeclarationOnly --allowImportingTsExtensions --strict';
const target = '--module nodenext --target esnext --outDir lib src/index.ts';
execFileSync(process.execPath, ['node_modules/typescript/bin/tsc', ...`${declarations} ${target}`.split(' ')], {
  stdio: 'inherit',
});
