import '@seatkeeper/react/style.css'
import './theme.css'
import { GameTable, SeatkeeperProvider, translate } from '@seatkeeper/react'
import { createRoot } from 'react-dom/client'
import { sticks } from '../game.ts'
import { Screen } from '../Screen.tsx'

translate('fr', {
  gameTable: { withBots: 'Jouer contre des robots' },
  overlay: { lost: 'Connexion perdue', reconnectNow: 'Se reconnecter' },
})

createRoot(document.getElementById('root') as HTMLElement).render(
  <SeatkeeperProvider games={[sticks]}>
    <GameTable game={sticks}>
      <Screen />
    </GameTable>
  </SeatkeeperProvider>,
)
