import '@seatkeeper/api/jitless'
import '@seatkeeper/react/style.css'
import './styles/base.css'
import './styles/cloths.css'
import { basePath, enterBasePath } from '@seatkeeper/api/react'
import { allowOneEffectPerIntent, tolerateForeignEdits } from '@seatkeeper/react/ui'
import { createRoot } from 'react-dom/client'
import { Router } from 'wouter'
import { App } from './app/App.tsx'
import { chosenGame } from './games/catalogue.ts'
import { preloadUi } from './games/use-game-ui.ts'
import { followAccount } from './session/follow-account.ts'
import { loadMe } from './session/me.ts'

allowOneEffectPerIntent()
tolerateForeignEdits()
enterBasePath()
const root = document.getElementById('root')
if (root)
  createRoot(root).render(
    <Router base={basePath}>
      <App />
    </Router>,
  )
followAccount()
preloadUi(chosenGame())
void loadMe()
