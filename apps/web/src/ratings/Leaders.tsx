import { useMe } from '../session/me.ts'
import { PlayerLink } from '../ui/PlayerLink.tsx'
import { t } from './text.ts'
import './ratings.css'

interface Props {
  /** Of the rank, the player, and each figure. */
  headings: string[]
  rows: { account: string; name: string; rank: number; figures: (string | number)[] }[]
}

/** Players in order, with the reader's own row marked. */
export function Leaders({ headings, rows }: Props) {
  const you = useMe().id
  return (
    <table className="sheet leaders">
      <thead>
        <tr>
          {headings.map((heading) => (
            <th key={heading} scope="col">
              {heading}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(({ account, name, rank, figures }) => (
          <tr key={account} className={account === you ? 'own' : undefined}>
            <td>{rank}</td>
            <th scope="row">
              <PlayerLink account={account} name={name} />{' '}
              {account === you && <span className="badge">{t('you')}</span>}
            </th>
            {figures.map((figure, index) => (
              <td key={index}>{figure}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  )
}
