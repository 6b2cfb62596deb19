import { type NodeRow, nodesApi } from '@seatkeeper/protocol/admin'
import { pace } from '../api/queries.ts'
import { words } from '../i18n/words.ts'
import { Action } from '../ui/Action.tsx'
import { Tag, When } from '../ui/cells.tsx'
import { ListTable } from '../ui/ListTable.tsx'
import { Page } from '../ui/Page.tsx'
import { text } from './text.ts'

const tones = { serving: 'good', draining: 'wary', down: 'bad' } as const

function Drain({ node: { id, url, state } }: { node: NodeRow }) {
  if (url === null || state === 'down') return null
  const draining = state === 'serving'
  const wording = draining
    ? { label: text.drain, effect: text.drainEffect(id), reasons: text.drainReasons }
    : { label: text.serve, effect: text.serveEffect(id), reasons: text.serveReasons }
  return <Action {...wording} look="row" endpoint={nodesApi.setDraining} input={{ id, draining }} />
}

export const Nodes = () => (
  <Page title={text.title}>
    <ListTable
      endpoint={nodesApi.list}
      every={pace.live}
      empty={text.none}
      columns={[
        { title: words.name, sort: 'id', cell: (row) => row.id },
        { title: text.address, cell: (row) => row.url ?? text.alone },
        { title: words.state, cell: (row) => <Tag tone={tones[row.state]}>{text.states[row.state]}</Tag> },
        { title: text.tables, cell: (row) => row.tables },
        { title: text.started, cell: (row) => <When at={row.startedAt} /> },
        { title: words.actions, cell: (row) => <Drain node={row} /> },
      ]}
    />
  </Page>
)
