import type { UserConfig } from 'vite'

export default {
  // The page is served under its token, so it names its files by relative paths.
  base: './',
  logLevel: 'warn',
  build: {
    outDir: '../../../dist/page',
    emptyOutDir: true,
    // These have `light-dark()`. Vite's stand-in for it would not follow the theme button.
    cssTarget: ['chrome123', 'firefox120', 'safari17.5'],
    reportCompressedSize: false,
    license: { fileName: 'licenses.md' },
    // "use client" is for React's servers, and means nothing in a bundle for the browser.
    rolldownOptions: { checks: { moduleLevelDirective: false } },
  },
} satisfies UserConfig
