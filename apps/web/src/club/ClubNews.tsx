import { formatInstant } from '@seatkeeper/react/text'
import { Link } from 'wouter'
import { useSite } from './use-site.ts'
import { t } from './text.ts'
import './club.css'

export function Welcome() {
  const club = useSite()?.club
  if (!club?.welcome && !club?.hasRules) return null
  return (
    <p className="club-text">
      <bdi>{club.welcome}</bdi> {club.hasRules && <Link href="/rules">{t('rules')}</Link>}
    </p>
  )
}

export function MaintenanceNotice() {
  const maintenance = useSite()?.maintenance
  if (!maintenance) return null
  const [closesAt, at, until] = [maintenance.closesAt, maintenance.at, maintenance.until].map(formatInstant)
  return (
    <p className="banner" role="status">
      <span>
        {t(maintenance.hasClosed ? 'closed' : 'planned', { closesAt, at, until })} <bdi>{maintenance.message}</bdi>
      </span>
    </p>
  )
}
