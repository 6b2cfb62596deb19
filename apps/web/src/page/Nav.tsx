import { Icon } from '@seatkeeper/react/ui'
import { Link, useLocation } from 'wouter'
import { t as shared } from '../i18n/shared-text.ts'
import { useMeIfAny } from '../session/me.ts'
import { t } from './text.ts'
import './nav.css'

const paths = {
  leaderboard: '/leaderboard',
  tournaments: '/tournaments',
  profile: '/profile',
  account: '/account',
  logIn: '/login',
  register: '/register',
}

export function Nav() {
  const [location] = useLocation()
  const me = useMeIfAny()
  if (!me) return null
  const pages = me.registered ? (['account'] as const) : (['logIn', 'register'] as const)
  return (
    <>
      <nav className="nav" aria-label={t('label')}>
        {(['tournaments', 'leaderboard', 'profile', ...pages] as const).map((page) => (
          <Link key={page} href={paths[page]} aria-current={location === paths[page] ? 'page' : undefined}>
            {t(page)}
          </Link>
        ))}
      </nav>
      {/* A phone's row of links is full, so there it stands beside the language. */}
      <Link
        href="/preferences"
        className="button quiet icon-only preferences-link"
        title={shared('preferences')}
        aria-label={shared('preferences')}
        aria-current={location === '/preferences' ? 'page' : undefined}
      >
        <Icon name="sliders" />
      </Link>
    </>
  )
}
