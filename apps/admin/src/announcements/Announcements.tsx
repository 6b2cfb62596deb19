import { Textarea } from '@mantine/core'
import { useInputState } from '@mantine/hooks'
import { notifications } from '@mantine/notifications'
import { auditApi, overviewApi } from '@seatkeeper/api/admin'
import { words } from '../i18n/words.ts'
import { Action } from '../ui/Action.tsx'
import { Typed, When } from '../ui/cells.tsx'
import { ListTable } from '../ui/ListTable.tsx'
import { Page } from '../ui/Page.tsx'
import { t } from './text.ts'

export function Announcements() {
  const [message, setMessage] = useInputState('')
  function onDone() {
    setMessage('')
    notifications.show({ message: t('sent') })
  }
  const announce = (
    <Action
      label={t('announce')}
      look="primary"
      endpoint={overviewApi.announce}
      input={{ text: message }}
      effect={t('effect')}
      reasons={t.all('reasons')}
      onDone={onDone}
    >
      <Textarea label={t('message')} rows={3} value={message} onChange={setMessage} data-autofocus />
    </Action>
  )
  return (
    <Page title={t('title')} actions={announce}>
      <ListTable
        endpoint={auditApi.list}
        fixed={{ action: 'announce' }}
        empty={t('empty')}
        columns={[
          { title: words('when'), sort: 'at', cell: (row) => <When at={row.at} /> },
          { title: t('message'), cell: (row) => <Typed>{row.detail.text}</Typed> },
          { title: words('staff'), sort: 'staffName', cell: (row) => row.staffName },
          { title: words('reason'), cell: (row) => <Typed>{row.reason}</Typed> },
        ]}
      />
    </Page>
  )
}
