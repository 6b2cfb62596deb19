import { announcements } from '@seatkeeper/api/accounts'
import { useApi } from '@seatkeeper/api/react'
import { createSavedStore, IconButton, useStore } from '@seatkeeper/react/ui'
import { t as shared } from '../i18n/shared-text.ts'
import { t } from './text.ts'

export const announcementsPath = '/api/announcements'

const mostRemembered = 10
const dismissed = createSavedStore('seatkeeper.dismissed-announcements')

export function Announcements() {
  const read = useStore(dismissed).split(' ')
  const unread = useApi(announcementsPath, announcements).data?.filter(({ id }) => !read.includes(String(id)))
  return unread?.map(({ id, text }) => (
    <div key={id} className="banner">
      <p>
        <b>{t('announcement')}</b> <bdi>{text}</bdi>
      </p>
      <IconButton
        icon="close"
        label={shared('close')}
        onClick={() => dismissed.set([...read, id].slice(-mostRemembered).join(' '))}
      />
    </div>
  ))
}
