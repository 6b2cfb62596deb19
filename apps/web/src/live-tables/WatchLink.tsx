import { Icon } from '@seatkeeper/react/ui'
import { Link } from 'wouter'
import { t } from './text.ts'

export function WatchLink({ table }: { table: string }) {
  return (
    <Link href={`/watch/${table}`} className="button small">
      <Icon name="eye" />
      {t('watch')}
    </Link>
  )
}
