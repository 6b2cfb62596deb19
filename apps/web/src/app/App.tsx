import { isRefusal } from '@seatkeeper/protocol'
import { ClientContext } from '@seatkeeper/react'
import { TablePreferencesContext } from '@seatkeeper/react/games'
import { useLanguage } from '@seatkeeper/react/text'
import { Button, Part, useStore } from '@seatkeeper/react/ui'
import { Suspense } from 'react'
import { ErrorBoundary } from 'react-error-boundary'
import { Route, Switch, useLocation } from 'wouter'
import { Connection } from '../connection/Connection.tsx'
import { DemoMark } from '../demo/DemoMark.tsx'
import { explain, t as shared } from '../i18n/shared-text.ts'
import { NotificationsIfAny } from '../installed/NotificationsIfAny.tsx'
import { Lab } from '../lab/Lab.tsx'
import { Message } from '../page/Message.tsx'
import { Page } from '../page/Page.tsx'
import { current } from '../session/client.ts'
import { session } from '../session/me.ts'
import { usePreferences } from '../session/preferences.ts'
import { Toasts } from '../ui/Toasts.tsx'
import { Broken } from './Broken.tsx'
import { type Routes, routes, routesAtTheDoor } from './routes.ts'
import { t } from './text.ts'

function Pages({ routes }: { routes: Routes }) {
  const [address] = useLocation()
  return (
    <ErrorBoundary FallbackComponent={Broken} resetKeys={[address]}>
      <Suspense fallback={<Page>{null}</Page>}>
        <Switch>
          {routes.map(({ path, page: Content }) => (
            <Route key={path} path={path}>
              <Content />
            </Route>
          ))}
        </Switch>
      </Suspense>
    </ErrorBoundary>
  )
}

export function App() {
  const account = useStore(session)
  const client = useStore(current)?.client ?? null
  const preferences = usePreferences()
  useLanguage()
  if (account === null) return <p className="starting soft">{shared('loading')}</p>
  if (isRefusal(account)) {
    if (account.refused === 'guests_disabled') return <Pages routes={routesAtTheDoor} />
    return (
      <Message icon="offline" title={t('cannotStart')}>
        <p>{explain(account)}</p>
        <Button tone="primary" onClick={() => location.reload()}>
          {shared('tryAgain')}
        </Button>
      </Message>
    )
  }
  return (
    <ClientContext value={client}>
      <Connection>
        <TablePreferencesContext value={preferences}>
          <Pages routes={routes} />
        </TablePreferencesContext>
      </Connection>
      <Lab />
      <NotificationsIfAny part="upkeep" />
      <Part>
        <Toasts />
      </Part>
      <Part>
        <DemoMark />
      </Part>
    </ClientContext>
  )
}
