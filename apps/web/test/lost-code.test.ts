import { createElement } from 'react'
import { renderToReadableStream } from 'react-dom/server'
import { expect, test } from 'vitest'
import { useLoaded } from '../src/games/use-loaded.ts'
import { fetchedOnce, forgetFailedLoads } from '../src/ui/on-demand.ts'

type Load = () => Promise<string>

async function draw(Screen: () => string): Promise<string> {
  return new Response(await renderToReadableStream(createElement(Screen), { onError() {} })).text()
}

test.for([
  { what: 'a game’s screens', screenOf: (load: Load) => fetchedOnce(load).use },
  { what: 'its guide', screenOf: (load: Load) => () => useLoaded(load) },
])('$what, lost in a drop, can be drawn after the return', async ({ screenOf }) => {
  let isOnline = false
  const Screen = screenOf(() => (isOnline ? Promise.resolve('drawn') : Promise.reject(new Error('offline'))))
  await expect(draw(Screen)).rejects.toThrow('offline')

  isOnline = true
  forgetFailedLoads()
  expect(await draw(Screen)).toBe('drawn')
})
