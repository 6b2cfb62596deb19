import { useSnapshot } from '@seatkeeper/react'
import { Icon } from '@seatkeeper/react/ui'
import { t } from './text.ts'
import './onlooker-count.css'

export function OnlookerCount() {
  const count = useSnapshot().onlookers
  if (count === 0) return null
  const label = t('onlookers', { count })
  return (
    <span className="onlooker-count" role="img" aria-label={label} title={label}>
      <Icon name="eye" />
      {count}
    </span>
  )
}
