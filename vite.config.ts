import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';

// Browser storage belongs to the origin, so a port that drifted would hide saved work.
const server = { host: '127.0.0.1', port: Number(process.env.PORT ?? 5173), strictPort: true };

export default defineConfig({
  base: './',
  plugins: [react()],
  server,
  preview: server,
  worker: { format: 'es' },
  build: {
    outDir: 'dist/studio',
    license: { fileName: 'third-party-licences.md' },
    reportCompressedSize: false,
    // Monaco and ELK are large, and load on demand.
    chunkSizeWarningLimit: 5000,
  },
});
