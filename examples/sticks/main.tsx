import '@seatkeeper/react/style.css'
import { GameTable, NetworkLab, SeatkeeperProvider } from '@seatkeeper/react'
import { StrictMode } from 'react'
import { createRoot } from 'react-dom/client'
import { sticks } from './game.ts'
import { Screen } from './Screen.tsx'

createRoot(document.getElementById('root') as HTMLElement).render(
  <StrictMode>
    <SeatkeeperProvider games={[sticks]}>
      <GameTable game={sticks}>
        <Screen />
      </GameTable>
      <NetworkLab />
    </SeatkeeperProvider>
  </StrictMode>,
)
