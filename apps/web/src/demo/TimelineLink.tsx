import { basePath } from '../app/base-path.ts'
import { useDemoText } from './text.ts'
import { useIsDemo } from './use-is-demo.ts'

/** Only in a demo is the player a moderator too. */
export function TimelineLink({ abandon }: { abandon: string }) {
  const t = useDemoText()
  return (
    useIsDemo() && (
      <a href={`${basePath}/admin/abandons/${abandon}`} target="_blank" rel="noreferrer">
        {t('timeline')}
      </a>
    )
  )
}
