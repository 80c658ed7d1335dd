import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { shakeReactFlow } from './vite.flow.ts';
import { workerLicences } from './vite.licences.ts';
import { playerBundle } from './vite.player.ts';

// Browser storage belongs to the origin, so a port that drifted would hide saved work.
const server = { host: '127.0.0.1', port: Number(process.env.PORT ?? 5173), strictPort: true };

// Working alone fetches none of this, so its chunks are named for the service worker to leave out.
const TEAM_CODE = /\/(components\/team\/|src\/studio\/team\/(?!(team|membership)\.ts)|@hocuspocus\/|y-protocols\/)/;

// What is fetched straight after the first screen comes as one file, in place of a hundred and fifty.
const PREFETCHED = /\/(components\/(?!source\/|team\/|party\/)|src\/studio\/(?!team\/))/;

const LICENCES = 'third-party-licences.md';
const licences = workerLicences(LICENCES);

export default defineConfig({
  base: './',
  plugins: [
    react(),
    playerBundle(),
    shakeReactFlow(),
    licences.append,
    VitePWA({
      injectRegister: false,
      manifest: false,
      workbox: {
        globPatterns: ['**/*.{js,css,html,svg,woff2,ttf}'],
        globIgnores: ['assets/together-*', 'assets/PartyPanel-*'],
        // Nothing else is ever answered from a cache, so a team server's `team/…` and `play` always reach it.
        runtimeCaching: [
          {
            urlPattern: /\/assets\/together-[^/]+$/,
            handler: 'CacheFirst',
            options: { cacheName: 'together', expiration: { maxEntries: 40 }, matchOptions: { ignoreVary: true } },
          },
        ],
        maximumFileSizeToCacheInBytes: 8_000_000,
        inlineWorkboxRuntime: true,
        // A game that is published beside the studio must not be answered with the studio's page.
        navigateFallback: null,
      },
    }),
  ],
  // Only Node needs the library's own decoders. This entry point uses the browser's.
  resolve: { alias: { '@exodus/bytes/encoding-lite.js': '@exodus/bytes/encoding-browser.js' } },
  server,
  preview: server,
  worker: { format: 'es', plugins: licences.gather },
  build: {
    outDir: 'dist/studio',
    license: { fileName: LICENCES },
    modulePreload: { polyfill: false },
    // A font that is inlined in the styles is fetched by everyone, whether or not their text needs it.
    assetsInlineLimit: (path) => (path.endsWith('.woff2') ? false : undefined),
    reportCompressedSize: false,
    // A dependency's "use no memo" is meant for a compiler that is not used here.
    rolldownOptions: {
      checks: { moduleLevelDirective: false },
      output: {
        codeSplitting: {
          groups: [
            { name: 'index', tags: ['$initial'], priority: 2 },
            { name: 'canvas', test: /\/WorldView\.tsx$/, priority: 1 },
            {
              debugName: 'rest',
              name: (id, chunking) =>
                PREFETCHED.test(id) && chunking.getModuleInfo(id)?.dynamicImporters.length ? 'rest' : null,
            },
          ],
        },
        chunkFileNames: ({ moduleIds }) =>
          `assets/${moduleIds.some((id) => TEAM_CODE.test(id)) ? 'together-' : ''}[name]-[hash].js`,
      },
    },
    // Monaco is large, and loads on demand.
    chunkSizeWarningLimit: 5000,
  },
});
