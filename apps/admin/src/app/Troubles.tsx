import { Alert } from '@mantine/core'
import { overviewApi } from '@seatkeeper/api/admin'
import { IconAlertTriangle } from '@tabler/icons-react'
import { pace, useRead } from '../api/endpoints.ts'
import { dateTime } from '../i18n/format.ts'
import { VoidTable } from '../rooms/VoidTable.tsx'
import { RoomLink } from '../ui/cells.tsx'
import { t } from './text.ts'

/** What the server keeps trying, and cannot put right by itself. It is on every page, since players are waiting. */
export function Troubles() {
  const { data: troubles = [] } = useRead(overviewApi.troubles, {}, { every: pace.brisk })
  if (troubles.length === 0) return null
  return (
    <Alert color="red" mb="md" title={t('troubles.title')} icon={<IconAlertTriangle aria-hidden />}>
      {troubles.map(({ kind, table, at, reason }) => (
        <div key={kind + table} className="typed">
          <RoomLink id={table} /> · {dateTime(at)} · {t(`troubles.${kind}`)} <code>{reason}</code>{' '}
          {kind === 'unknown' && <VoidTable id={table} look="row" />}
        </div>
      ))}
    </Alert>
  )
}
