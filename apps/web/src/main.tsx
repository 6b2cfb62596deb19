import '@seatkeeper/api/jitless'
import '@seatkeeper/react/style.css'
import './styles/base.css'
import './styles/cloths.css'
import { basePath, enterBasePath } from '@seatkeeper/api/react'
import { allowOneEffectPerIntent, tolerateForeignEdits } from '@seatkeeper/react/ui'
import { createRoot } from 'react-dom/client'
import { Router } from 'wouter'
import { App } from './app/App.tsx'
import { preloadTableAtTouch } from './app/Home.tsx'
import { reloadWhenCodeIsGone } from './installed/use-new-release.ts'
import { followAccount } from './session/follow-account.ts'

allowOneEffectPerIntent()
tolerateForeignEdits()
enterBasePath()
reloadWhenCodeIsGone()
const root = document.getElementById('root')
if (root)
  createRoot(root).render(
    <Router base={basePath}>
      <App />
    </Router>,
  )
followAccount()
preloadTableAtTouch()
