import './jitless.ts'
import './styles/tokens.css'
import './styles/base.css'
import { createRoot } from 'react-dom/client'
import { loadMe } from './account/me.ts'
import { App } from './app/App.tsx'
import { followAccount } from './connection/follow-account.ts'

const root = document.getElementById('root')
if (root) createRoot(root).render(<App />)
followAccount()
void loadMe()
