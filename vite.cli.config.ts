import { defineConfig } from 'vite';
import { playerBundle } from './vite.player.ts';

// Everything is bundled, so that the installed package needs no dependencies.
export default defineConfig({
  publicDir: false,
  plugins: [playerBundle()],
  ssr: { noExternal: true },
  build: {
    ssr: true,
    outDir: 'dist/cli',
    target: 'node20',
    license: { fileName: 'third-party-licences.md' },
    rolldownOptions: {
      input: { fretboard: 'src/cli/main.ts', 'simulation-worker': 'src/cli/simulation-worker.ts' },
      output: { entryFileNames: '[name].js', banner: ({ isEntry }) => (isEntry ? '#!/usr/bin/env node' : '') },
    },
  },
});
