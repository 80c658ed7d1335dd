import { defineConfig } from 'vite';

// One module with its libraries inside, for Node and browsers alike.
export default defineConfig({
  publicDir: false,
  build: {
    lib: { entry: 'engine/index.ts', formats: ['es'], fileName: 'index' },
    outDir: 'dist/engine',
    target: 'es2023',
    minify: false,
    license: { fileName: 'third-party-licences.md' },
  },
});
