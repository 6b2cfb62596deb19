import { defineConfig } from 'vite'

export default defineConfig({
  // Relative to the page's <base>, into which the server writes the path of PUBLIC_URL.
  base: './',
  build: { outDir: '../../dist/web', emptyOutDir: true },
})
