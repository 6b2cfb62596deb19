import { matchRatings } from '@seatkeeper/api/ratings'
import { useApi } from '@seatkeeper/api/react'
import { useMe } from '../session/me.ts'
import { Delta } from './Delta.tsx'
import { t } from './text.ts'

/** What a ranked or tournament match did to the player's rating. */
export function MatchRating({ table }: { table: string }) {
  const { id } = useMe()
  const { data } = useApi(`/api/matches/${table}/ratings`, matchRatings)
  if (!data?.settled) return null
  const change = data.changes.find(({ account }) => account === id)
  if (!change) return <p className="soft">{t('unrated')}</p>
  return (
    <p>
      {t('afterMatch', change)} <Delta delta={change.delta} />
    </p>
  )
}
