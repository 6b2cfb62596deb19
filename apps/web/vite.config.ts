import { createHash } from 'node:crypto'
import { build, defineConfig, type Plugin } from 'vite'

/** Builds the service worker after the app, with the list of the app's files. */
const serviceWorker: Plugin = {
  name: 'service-worker',
  async writeBundle({ dir }, bundle) {
    const { 'index.html': page, ...assets } = bundle
    const revision = createHash('sha256')
      .update(page?.type === 'asset' ? page.source : '')
      .digest('hex')
    // An asset is named by its content, so it needs no revision. The page is stored last, when all that it needs is there.
    const builtFiles = [...Object.keys(assets).map((url) => ({ url, revision: null })), { url: './', revision }]
    await build({
      configFile: false,
      publicDir: false,
      logLevel: 'error',
      define: { builtFiles, 'process.env.NODE_ENV': '"production"' },
      build: {
        outDir: dir,
        emptyOutDir: false,
        lib: {
          entry: 'service-worker/main.ts',
          formats: ['iife'],
          name: 'worker',
          fileName: () => 'service-worker.js',
        },
      },
    })
  },
}

export default defineConfig({
  // Relative to the page's <base>, into which the server writes the path of PUBLIC_URL.
  base: './',
  plugins: [serviceWorker],
  // One stylesheet, so that the cascade does not depend on which screens were opened first.
  build: { outDir: '../../dist/web', emptyOutDir: true, cssCodeSplit: false },
  // So that the coach's worker fetches only the game that it is asked about.
  worker: { format: 'es' },
})
