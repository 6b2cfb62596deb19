import { matchRatings } from '@seatkeeper/protocol/ratings'
import { useMe } from '../account/me.ts'
import { useApi } from '../api/use-api.ts'
import { Delta } from './Delta.tsx'
import { useRatingsText } from './text.ts'

/** What a ranked or tournament match did to the player's rating. */
export function MatchRating({ table }: { table: string }) {
  const t = useRatingsText()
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
