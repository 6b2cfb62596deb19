import type { Hearts } from '@seatkeeper/hearts'
import { replay } from '@seatkeeper/protocol/replays'
import type { Step } from '@seatkeeper/table'
import { useMemo } from 'react'
import { useParams, useSearchParams } from 'wouter'
import { useApi } from '../api/use-api.ts'
import { Message } from '../app/Message.tsx'
import { Page } from '../app/Page.tsx'
import { useRefusalText } from '../i18n/shared-text.ts'
import { framesOf } from './frames.ts'
import { Player } from './Player.tsx'
import { useReplayText } from './text.ts'

export function ReplayPage() {
  const t = useReplayText()
  const explain = useRefusalText()
  const id = encodeURIComponent(useParams().id ?? '')
  const asStaff = useSearchParams()[0].get('as') === 'staff'
  const path = asStaff ? `/api/admin/room/replay?id=${id}` : `/api/matches/${id}/replay`
  const { data, error } = useApi(path, replay, { revalidateOnFocus: false, shouldRetryOnError: false })
  const frames = useMemo(() => data && framesOf(data.steps as Step<Hearts>[]), [data])

  if (frames?.length) return <Player frames={frames} />
  if (!error && !frames) return <Page>{null}</Page>
  return (
    <Message icon="cards" title={t('unavailable')}>
      <p>{explain(error ?? { refused: 'not_found' })}</p>
    </Message>
  )
}
