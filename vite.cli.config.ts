import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { defineConfig, type Plugin } from 'vite';
import { partyPage, playerBundle } from './vite.player.ts';

/** PGlite looks for these beside its own code. */
function pgliteFiles(): Plugin {
  const folder = dirname(createRequire(import.meta.url).resolve('@electric-sql/pglite'));
  return {
    name: 'pglite-files',
    generateBundle() {
      for (const fileName of ['pglite.wasm', 'pglite.data', 'initdb.wasm'])
        this.emitFile({ type: 'asset', fileName, source: readFileSync(join(folder, fileName)) });
    },
  };
}

// Everything is bundled, so that the installed package needs no dependencies.
export default defineConfig({
  publicDir: false,
  plugins: [playerBundle(), partyPage(), pgliteFiles()],
  ssr: { noExternal: true },
  build: {
    ssr: true,
    outDir: 'dist/cli',
    target: 'node20',
    license: { fileName: 'third-party-licences.md' },
    rolldownOptions: {
      // PGlite's loader for extensions has one, and no extension is used.
      checks: { eval: false },
      input: {
        fretboard: 'src/cli/main.ts',
        'simulation-worker': 'src/cli/simulation-worker.ts',
        'party-worker': 'src/server/party-worker.ts',
        'pglite-worker': 'src/server/database/pglite-worker.ts',
      },
      output: {
        entryFileNames: '[name].js',
        chunkFileNames: '[name]-[hash].js',
        banner: ({ isEntry }) => (isEntry ? '#!/usr/bin/env node' : ''),
      },
    },
  },
});
