import { defineConfig } from 'vite';

// Bundled as the product is: a TypeScript loader's helpers would be measured with the engine.
export default defineConfig({
  build: {
    ssr: 'tests/bench/main.ts',
    outDir: 'node_modules/.cache/bench',
    rolldownOptions: { output: { entryFileNames: 'main.mjs' } },
  },
  logLevel: 'warn',
});
