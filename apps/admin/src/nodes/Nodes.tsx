import { type NodeRow, nodesApi } from '@seatkeeper/api/admin'
import { pace } from '../api/endpoints.ts'
import { words } from '../i18n/words.ts'
import { Action } from '../ui/Action.tsx'
import { Tag, When } from '../ui/cells.tsx'
import { ListTable } from '../ui/ListTable.tsx'
import { Page } from '../ui/Page.tsx'
import { t } from './text.ts'

const tones = { serving: 'good', draining: 'wary', down: 'bad' } as const

function Drain({ node: { id, url, state } }: { node: NodeRow }) {
  if (url === null || state === 'down') return null
  const draining = state === 'serving'
  const wording = draining
    ? { label: t('drain'), effect: t('drainEffect', { node: id }), reasons: t.all('drainReasons') }
    : { label: t('serve'), effect: t('serveEffect', { node: id }), reasons: t.all('serveReasons') }
  return <Action {...wording} look="row" endpoint={nodesApi.setDraining} input={{ id, draining }} />
}

export const Nodes = () => (
  <Page title={t('title')}>
    <ListTable
      endpoint={nodesApi.list}
      every={pace.live}
      empty={t('none')}
      columns={[
        { title: words('name'), sort: 'id', cell: (row) => row.id },
        { title: t('address'), cell: (row) => row.url ?? t('alone') },
        { title: words('state'), cell: (row) => <Tag tone={tones[row.state]}>{t(`states.${row.state}`)}</Tag> },
        { title: t('tables'), cell: (row) => row.tables },
        { title: t('started'), cell: (row) => <When at={row.startedAt} /> },
        { title: words('actions'), cell: (row) => <Drain node={row} /> },
      ]}
    />
  </Page>
)
