import { Dialog } from '@seatkeeper/react/ui'
import { Suspense } from 'react'
import { t } from '../i18n/shared-text.ts'
import { onDemand } from '../ui/on-demand.ts'

const Form = onDemand(async () => (await import('./PreferencesForm.tsx')).PreferencesForm)

export function PreferencesDialog({ onClose }: { onClose: () => void }) {
  return (
    <Dialog title={t('preferences')} onClose={onClose}>
      <Suspense fallback={<p className="soft">{t('loading')}</p>}>
        <Form />
      </Suspense>
    </Dialog>
  )
}
