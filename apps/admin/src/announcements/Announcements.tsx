import { Textarea } from '@mantine/core'
import { useInputState } from '@mantine/hooks'
import { notifications } from '@mantine/notifications'
import { auditApi, overviewApi } from '@seatkeeper/protocol/admin'
import { translated } from '../i18n/language.ts'
import { words } from '../i18n/words.ts'
import { Action } from '../ui/Action.tsx'
import { Typed, When } from '../ui/cells.tsx'
import { ListTable } from '../ui/ListTable.tsx'
import { Page } from '../ui/Page.tsx'

const text = translated(
  {
    title: 'Announcements',
    empty: 'Nothing has been announced.',
    announce: 'Announce',
    message: 'Message',
    effect: 'Everyone who is online sees this at once, in the lobby or at a table. Those who come later do not.',
    reasons: ['Planned maintenance', 'An incident', 'An event'],
    sent: 'Announced.',
  },
  {
    title: '公告',
    empty: '还没有发布过公告。',
    announce: '发布公告',
    message: '内容',
    effect: '所有在线玩家会立即看到，无论在大厅还是牌桌。之后上线的玩家不会看到。',
    reasons: ['计划维护', '故障通知', '活动通知'],
    sent: '公告已发布。',
  },
)

export function Announcements() {
  const [message, setMessage] = useInputState('')
  function onDone() {
    setMessage('')
    notifications.show({ message: text.sent })
  }
  const announce = (
    <Action
      label={text.announce}
      look="primary"
      endpoint={overviewApi.announce}
      input={{ text: message }}
      effect={text.effect}
      reasons={text.reasons}
      onDone={onDone}
    >
      <Textarea label={text.message} rows={3} value={message} onChange={setMessage} data-autofocus />
    </Action>
  )
  return (
    <Page title={text.title} actions={announce}>
      <ListTable
        endpoint={auditApi.list}
        fixed={{ action: 'announce' }}
        empty={text.empty}
        columns={[
          { title: words.when, sort: 'at', cell: (row) => <When at={row.at} /> },
          { title: text.message, cell: (row) => <Typed>{row.detail.text}</Typed> },
          { title: words.staff, sort: 'staffName', cell: (row) => row.staffName },
          { title: words.reason, cell: (row) => <Typed>{row.reason}</Typed> },
        ]}
      />
    </Page>
  )
}
