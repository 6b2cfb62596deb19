import { basePath } from '@seatkeeper/api/react'
import { createRootRoute, createRoute, createRouter } from '@tanstack/react-router'
import { Join } from '../session/Join.tsx'
import { Failure } from '../ui/Loaded.tsx'
import { Page } from '../ui/Page.tsx'
import { pages } from './pages.ts'
import { Shell } from './Shell.tsx'
import { t } from './text.ts'

const root = createRootRoute()
const shell = createRoute({ getParentRoute: () => root, id: 'shell', component: Shell })
const everyPage = [...Object.values(pages).flat(), { path: '$', component: () => <Page title={t('notFound')} /> }]

export const router = createRouter({
  basepath: `${basePath}/admin`,
  routeTree: root.addChildren([
    createRoute({ getParentRoute: () => root, path: '/join', component: Join }),
    shell.addChildren(
      everyPage.map(({ path, component }) => createRoute({ getParentRoute: () => shell, path, component })),
    ),
  ]),
  defaultErrorComponent: ({ error }) => <Failure message={String(error)} retry={() => location.reload()} />,
  // The default reads values as JSON, and a search for the player "007" would become one for 7.
  parseSearch: (search) => Object.fromEntries(new URLSearchParams(search)),
  stringifySearch: (search) => {
    const given = Object.entries<string>(search).filter(([, value]) => value)
    return given.length > 0 ? `?${new URLSearchParams(given)}` : ''
  },
})
