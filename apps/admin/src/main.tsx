import '@seatkeeper/api/jitless'
import '@mantine/core/styles.css'
import '@mantine/notifications/styles.css'
import '@seatkeeper/react/style.css'
import './app/console.css'
import { MantineProvider } from '@mantine/core'
import { Notifications } from '@mantine/notifications'
import { language } from '@seatkeeper/react/text'
import { allowOneEffectPerIntent, tolerateForeignEdits } from '@seatkeeper/react/ui'
import { RouterProvider } from '@tanstack/react-router'
import { StrictMode } from 'react'
import { createRoot } from 'react-dom/client'
import { router } from './app/router.tsx'
import { readableColours, theme } from './app/theme.ts'

allowOneEffectPerIntent()
tolerateForeignEdits()
document.documentElement.lang = language()

createRoot(document.getElementById('root') as HTMLElement).render(
  <StrictMode>
    <MantineProvider theme={theme} cssVariablesResolver={readableColours} forceColorScheme="light">
      <Notifications />
      <RouterProvider router={router} />
    </MantineProvider>
  </StrictMode>,
)
