import { Stack, Text } from '@mantine/core'
import { type BrowserRestrictionRow, browserRestrictionsApi } from '@seatkeeper/api/admin'
import { words } from '../i18n/words.ts'
import { Action } from '../ui/Action.tsx'
import { PlayerLink, When } from '../ui/cells.tsx'
import { ListTable } from '../ui/ListTable.tsx'
import { t } from './text.ts'

const Free = ({ id, player }: BrowserRestrictionRow) => (
  <Action
    label={t('browsers.free')}
    look="row"
    endpoint={browserRestrictionsApi.free}
    input={{ id }}
    effect={player ? t('browsers.freeEffect', { name: player.name }) : t('browsers.freeEffectOfDeleted')}
    reasons={t.all('freeReasons')}
  />
)

/** All, or those on the browsers in which one player is logged in. */
export const BrowserRestrictions = ({ player }: { player?: string }) => (
  <Stack>
    <Text c="dimmed">{t('browsers.note')}</Text>
    <ListTable
      endpoint={browserRestrictionsApi.list}
      fixed={player ? { id: player } : {}}
      empty={t('browsers.none')}
      columns={[
        { title: words('when'), sort: 'at', cell: (row) => <When at={row.at} /> },
        {
          title: t('browsers.givenTo'),
          cell: (row) => (row.player ? <PlayerLink player={row.player} /> : t('browsers.deleted')),
        },
        {
          title: words('kind'),
          cell: (row) => (row.forAbandon ? t('browsers.forAbandon') : words(`sanctions.${row.kind}`)),
        },
        { title: t('ends'), cell: ({ endsAt }) => (endsAt ? <When at={endsAt} /> : t('forGood')) },
        { title: words('actions'), cell: (row) => <Free {...row} /> },
      ]}
    />
  </Stack>
)
