import react from '@vitejs/plugin-react'
import { defineConfig } from 'vite'

export default defineConfig(({ command }) => ({
  // When built, relative to the page's <base>, into which the server writes the path of PUBLIC_URL.
  base: command === 'build' ? './' : '/admin/',
  plugins: [react()],
  build: { outDir: '../../dist/admin', emptyOutDir: true, chunkSizeWarningLimit: 1500 },
}))
