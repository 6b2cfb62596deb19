import { useApi } from '@seatkeeper/api/react'
import { replay } from '@seatkeeper/api/replays'
import { type GameTypes, requireGame, type Step } from '@seatkeeper/table'
import { useMemo } from 'react'
import { useParams, useSearchParams } from 'wouter'
import { allGames } from '../games/catalogue.ts'
import { explain } from '../i18n/shared-text.ts'
import { Message } from '../page/Message.tsx'
import { Page } from '../page/Page.tsx'
import { framesOf } from './frames.ts'
import { Player } from './Player.tsx'
import { t } from './text.ts'

export function ReplayPage() {
  const id = encodeURIComponent(useParams().id ?? '')
  const asStaff = useSearchParams()[0].get('as') === 'staff'
  const path = asStaff ? `/api/admin/room/replay?id=${id}` : `/api/matches/${id}/replay`
  const { data, error } = useApi(path, replay, { revalidateOnFocus: false, shouldRetryOnError: false })
  const frames = useMemo(() => {
    const steps = data?.steps as Step<GameTypes>[] | undefined
    return steps && framesOf(requireGame(allGames, steps[0]?.setup ?? {}), steps)
  }, [data])

  if (frames?.length) return <Player frames={frames} />
  if (!error && !frames) return <Page>{null}</Page>
  return (
    <Message icon="cards" title={t('unavailable')}>
      <p>{explain(error ?? { refused: 'not_found' })}</p>
    </Message>
  )
}
