import './jitless.ts'
import './styles/tokens.css'
import './styles/base.css'
import { allowOneEffectPerIntent, tolerateForeignEdits } from '@seatkeeper/browser'
import { createRoot } from 'react-dom/client'
import { Router } from 'wouter'
import { loadMe } from './account/me.ts'
import { App } from './app/App.tsx'
import { basePath, enterBasePath } from './app/base-path.ts'
import { followAccount } from './connection/follow-account.ts'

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
void loadMe()
