import { NativeSelect } from '@mantine/core'
import { useInputState } from '@mantine/hooks'
import { type Player, type SanctionRow, sanctionsApi } from '@seatkeeper/api/admin'
import type { SanctionKind } from '@seatkeeper/api/discipline'
import { duration } from '../i18n/format.ts'
import { words } from '../i18n/words.ts'
import { Action } from '../ui/Action.tsx'
import { PlayerLink, Tag, Typed, When } from '../ui/cells.tsx'
import { ChoiceFilter, PlayerFilter, TimeFilter } from '../ui/filters.tsx'
import { ListTable } from '../ui/ListTable.tsx'
import { t } from './text.ts'

const hour = 3_600_000
const lengths = [hour / 4, hour, 24 * hour, 3 * 24 * hour, 7 * 24 * hour, 30 * 24 * hour]
const lengthChoices = [
  ...lengths.map((length) => ({ value: String(length), label: duration(length) })),
  { value: '', label: t('forGood') },
]

/** What an `Action` that sanctions a player shows, and the order that it makes. */
export function useSanctionDialog(player: Pick<Player, 'name'>, kind: SanctionKind) {
  const [chosen, choose] = useInputState(String(24 * hour))
  const length = chosen ? Number(chosen) : null
  const effect = t(`effects.${kind}`, {
    name: player.name,
    lasting: length === null ? t('lastingForGood') : t('lasting', { length: duration(length) }),
  })
  const dialog = {
    label: t(`impose.${kind}`),
    look: kind === 'suspension' ? ('danger' as const) : undefined,
    effect: kind === 'warning' ? effect : `${effect} ${t('bindsBrowsers')}`,
    reasons: t.all('sanctionReasons'),
    reasonIsShown: true,
    children: kind !== 'warning' && (
      <NativeSelect label={t('length')} data={lengthChoices} value={chosen} onChange={choose} />
    ),
  }
  return { order: { kind, duration: length }, dialog }
}

export function Impose({ player, kind }: { player: Player; kind: SanctionKind }) {
  const { order, dialog } = useSanctionDialog(player, kind)
  return <Action {...dialog} endpoint={sanctionsApi.impose} input={{ id: player.id, ...order }} />
}

function Lift({ id, kind, state, player }: SanctionRow) {
  if (state === 'lifted' || (state === 'past' && kind !== 'warning')) return null
  return (
    <Action
      label={t('lift')}
      look="row"
      endpoint={sanctionsApi.lift}
      input={{ id }}
      effect={t('liftEffect', { kind: words(`sanctions.${kind}`), name: player.name })}
      reasons={t.all('liftReasons')}
    />
  )
}

const tones = { active: 'bad', past: 'plain', lifted: 'good' } as const

/** Everyone's, or one player's. */
export function SanctionList({ player }: { player?: string }) {
  return (
    <ListTable
      endpoint={sanctionsApi.list}
      csv={sanctionsApi.export}
      fixed={player ? { player } : {}}
      empty={t('noSanctions')}
      filters={
        <>
          {!player && <PlayerFilter />}
          <ChoiceFilter name="kind" label={words('kind')} labels={words.all('sanctions')} />
          <ChoiceFilter name="state" label={words('state')} labels={t.all('sanctionStates')} />
          <TimeFilter />
        </>
      }
      columns={[
        { title: words('when'), sort: 'at', cell: (row) => <When at={row.at} /> },
        { title: words('player'), cell: (row) => <PlayerLink player={row.player} /> },
        { title: words('kind'), sort: 'kind', cell: (row) => words(`sanctions.${row.kind}`) },
        { title: words('reason'), cell: (row) => <Typed>{row.reason}</Typed> },
        { title: words('staff'), cell: (row) => row.imposedBy },
        {
          title: t('ends'),
          cell: ({ kind, endsAt }) => (endsAt || kind === 'warning' ? <When at={endsAt} /> : t('forGood')),
        },
        {
          title: words('state'),
          cell: ({ state, liftedBy }) => (
            <>
              <Tag tone={tones[state]}>{t(`sanctionStates.${state}`)}</Tag> <bdi>{liftedBy}</bdi>
            </>
          ),
        },
        { title: words('actions'), cell: (row) => <Lift {...row} /> },
      ]}
    />
  )
}
