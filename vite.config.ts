import react from '@vitejs/plugin-react';
import { defineConfig } from 'vitest/config';

export default defineConfig(({ isSsrBuild }) =>
  isSsrBuild
    ? {
        // The command line is bundled with its libraries, so that it starts without resolving packages.
        ssr: { noExternal: true },
        publicDir: false,
        build: { outDir: 'dist/cli', target: 'node20', license: { fileName: 'licences.md' } },
      }
    : {
        base: './',
        plugins: [react()],
        worker: { format: 'es' },
        build: { outDir: 'dist/page', modulePreload: { polyfill: false }, license: { fileName: 'licences.md' } },
        test: { include: ['src/**/*.test.ts'], testTimeout: 60_000 },
      },
);
