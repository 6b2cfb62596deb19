import { announcements } from '@seatkeeper/protocol/accounts'
import { useApi } from '../api/use-api.ts'
import { useSharedText } from '../i18n/shared-text.ts'
import { IconButton } from '../ui/IconButton.tsx'
import { createSavedStore, useStore } from '../ui/store.ts'
import { useConnectionText } from './text.ts'

export const announcementsPath = '/api/announcements'

const mostRemembered = 10
const dismissed = createSavedStore('seatkeeper.dismissed-announcements')

export function Announcements() {
  const t = useConnectionText()
  const shared = useSharedText()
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
