import { Icon, type IconName } from '@seatkeeper/react/ui'
import { type AriaAttributes, type ReactNode, useId } from 'react'
import { useSite } from '../club/use-site.ts'

interface Props extends AriaAttributes {
  icon: IconName
  label: string
  hint: ReactNode
  primary?: boolean
  onClick: () => void
}

export function WayToPlay({ icon, label, hint, primary, ...rest }: Props) {
  const hintId = useId()
  const isClosed = useSite()?.maintenance?.hasClosed
  return (
    <button
      type="button"
      className={`button way ${primary ? 'primary' : ''}`}
      aria-describedby={hintId}
      disabled={isClosed}
      {...rest}
    >
      <Icon name={icon} />
      <b>{label}</b>
      {/* Hidden from the name, and read as the description. */}
      <small id={hintId} aria-hidden="true">
        {hint}
      </small>
    </button>
  )
}
