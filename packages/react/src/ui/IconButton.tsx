import type { ComponentProps } from 'react'
import { Button } from './Button.tsx'
import { Icon, type IconName } from './Icon.tsx'

export function IconButton({ icon, label, ...rest }: ComponentProps<'button'> & { icon: IconName; label: string }) {
  return (
    <Button tone="quiet" className="icon-only" aria-label={label} title={label} {...rest}>
      <Icon name={icon} />
    </Button>
  )
}
