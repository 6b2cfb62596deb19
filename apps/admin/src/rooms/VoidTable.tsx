import { roomsApi } from '@seatkeeper/api/admin'
import { Action } from '../ui/Action.tsx'
import { t } from './text.ts'

export function VoidTable({ id, look, inTournament }: { id: string; look: 'danger' | 'row'; inTournament?: boolean }) {
  return (
    <Action
      label={t('void')}
      look={look}
      endpoint={roomsApi.void}
      input={{ id }}
      effect={inTournament ? `${t('voidEffect')} ${t('voidInTournament')}` : t('voidEffect')}
      reasons={t.all('voidReasons')}
    />
  )
}
