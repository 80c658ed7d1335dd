import { defineConfig } from 'vite';
import { playerBundle } from './vite.player.ts';

// Everything is bundled, so that the installed package needs no dependencies.
export default defineConfig({
  publicDir: false,
  plugins: [playerBundle()],
  ssr: { noExternal: true },
  build: {
    ssr: 'src/cli/main.ts',
    outDir: 'dist/cli',
    target: 'node20',
    license: { fileName: 'third-party-licences.md' },
    rolldownOptions: { output: { entryFileNames: 'fretboard.js', banner: '#!/usr/bin/env node' } },
  },
});
