import { Link, useLocation } from 'wouter'
import { useNavText } from './text.ts'
import './nav.css'

const paths = {
  leaderboard: '/leaderboard',
  profile: '/profile',
  account: '/account',
  logIn: '/login',
  register: '/register',
}

export function Nav({ registered }: { registered: boolean }) {
  const t = useNavText()
  const [location] = useLocation()
  const pages = registered ? (['account'] as const) : (['logIn', 'register'] as const)
  return (
    <nav className="nav" aria-label={t('label')}>
      {(['leaderboard', 'profile', ...pages] as const).map((page) => (
        <Link key={page} href={paths[page]} aria-current={location === paths[page] ? 'page' : undefined}>
          {t(page)}
        </Link>
      ))}
    </nav>
  )
}
