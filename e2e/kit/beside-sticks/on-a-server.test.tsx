import assert from 'node:assert/strict'
import { test } from 'node:test'
import { GameTable, SeatkeeperProvider } from '@seatkeeper/react'
import { renderToString } from 'react-dom/server'
import { sticks } from './game.ts'

await test('every entry for a page can be imported where there is none', async () => {
  const ofReact = ['club', 'games', 'lab', 'text', 'ui'].map((entry) => `react/${entry}`)
  for (const entry of [...ofReact, 'cards', 'cards/react', 'client/browser']) {
    assert.notDeepEqual(Object.keys(await import(`@seatkeeper/${entry}`)), [])
  }
})

await test('the provider renders its fallback on a server', () => {
  const page = (
    <SeatkeeperProvider games={[sticks]} fallback={<p>Wait</p>}>
      <GameTable game={sticks}>The match</GameTable>
    </SeatkeeperProvider>
  )
  assert.equal(renderToString(page), '<p>Wait</p>')
})
