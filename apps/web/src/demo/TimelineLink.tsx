import { basePath } from '@seatkeeper/api/react'
import { t } from './text.ts'
import { useIsDemo } from './use-is-demo.ts'

/** Only in a demo is the player a moderator too. */
export function TimelineLink({ abandon }: { abandon: string }) {
  return (
    useIsDemo() && (
      <a href={`${basePath}/admin/abandons/${abandon}`} target="_blank" rel="noreferrer">
        {t('timeline')}
      </a>
    )
  )
}
