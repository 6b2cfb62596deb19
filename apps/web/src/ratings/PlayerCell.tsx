import { Link } from 'wouter'
import { t } from './text.ts'

/** The head of a row in a list of players. */
export function PlayerCell({ account, name, isYou }: { account: string; name: string; isYou: boolean }) {
  return (
    <th scope="row">
      <Link href={`/players/${account}`}>
        <bdi>{name}</bdi>
      </Link>{' '}
      {isYou && <span className="badge">{t('you')}</span>}
    </th>
  )
}
