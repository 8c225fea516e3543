// Bundles the library and the command into lib/, beside a copy of the built site.
// Node runs no TypeScript under node_modules, and no JSX anywhere.
import { execFileSync } from 'node:child_process';
import { globSync, mkdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { gzipSync } from 'node:zlib';
import { build } from 'vite';
import { GZIPPED } from '../src/server/gzipped.ts';

/** The package's server draws the figures' pictures, and every browser that we support takes its fonts as WOFF2. */
const LEFT_OUT = /^(previews\/)?figures\/.*\.(png|svg)$|\.(ttf|woff)$/;

rmSync('lib', { recursive: true, force: true });

for (const [input, outDir] of [
  [{ index: 'src/index.ts', 'movement/index': 'src/movement/index.ts', 'demos/index': 'src/demos/index.ts' }, 'lib'],
  [{ main: 'src/cli/main.ts', worker: 'src/server/worker.ts' }, 'lib/cli'],
] as const) {
  await build({
    logLevel: 'warn',
    publicDir: false,
    // Only a browser ever loads the painters that import three.js.
    ssr: { noExternal: true, external: ['sharp', 'three'] },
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

for (const file of globSync('**', { cwd: 'dist' }).map((each) => each.replaceAll('\\', '/'))) {
  if (LEFT_OUT.test(file) || !statSync(`dist/${file}`).isFile()) continue;
  const bytes = readFileSync(`dist/${file}`);
  mkdirSync(dirname(`lib/site/${file}`), { recursive: true });
  if (GZIPPED.test(file)) writeFileSync(`lib/site/${file}.gz`, gzipSync(bytes, { level: 9 }));
  else writeFileSync(`lib/site/${file}`, bytes);
}

const declarations = '--ignoreConfig --declaration --emitDeclarationOnly --allowImportingTsExtensions --strict';
const target = '--module nodenext --target esnext --outDir lib src/index.ts';
execFileSync(process.execPath, ['node_modules/typescript/bin/tsc', ...`${declarations} ${target}`.split(' ')], {
  stdio: 'inherit',
});
