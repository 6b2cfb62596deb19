import { blockChoice, type Person } from '@seatkeeper/api/people'
import { call, refreshApi } from '@seatkeeper/api/react'
import { isRefusal } from '@seatkeeper/protocol'
import { Button } from '@seatkeeper/react/ui'
import { explain } from '../i18n/shared-text.ts'
import { toast } from '../ui/toast.ts'
import { t } from './text.ts'

export function BlockButton({ person: { account, name }, blocked }: { person: Person; blocked: boolean }) {
  async function toggle(): Promise<void> {
    const answer = await call('PUT', `/api/me/blocks/${account}`, blockChoice, { blocked: !blocked })
    if (isRefusal(answer)) return toast(explain(answer), 'bad')
    refreshApi()
    return toast(t(answer.blocked ? 'blocked' : 'unblocked', { name }), 'good')
  }
  return (
    <Button small onClick={() => void toggle()}>
      {t(blocked ? 'unblock' : 'block')}
    </Button>
  )
}
