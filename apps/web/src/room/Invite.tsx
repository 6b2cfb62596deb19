import { basePath } from '@seatkeeper/api/react'
import { Button, Part } from '@seatkeeper/react/ui'
import { Suspense, useRef } from 'react'
import { useSite } from '../club/use-site.ts'
import { Field } from '../ui/Field.tsx'
import { onDemand } from '../ui/on-demand.ts'
import { toast } from '../ui/toast.ts'
import { t } from './text.ts'

const QrCode = onDemand(async () => (await import('qrcode.react')).QRCodeSVG)
const qrSize = 132

import './room.css'

export function Invite({ code }: { code: string }) {
  const field = useRef<HTMLInputElement>(null)
  // A link to localhost would lead a friend's phone to itself.
  const site = useSite()
  const link = `${site?.address ?? location.origin + basePath}/join/${code}`

  async function copy() {
    field.current?.select()
    try {
      await navigator.clipboard.writeText(link)
      toast(t('copied'), 'good')
    } catch {
      // There is no clipboard over plain HTTP.
      toast(t('copyByHand'))
    }
  }

  return (
    <div className="invite">
      <Part>
        <Suspense fallback={<svg width={qrSize} height={qrSize} aria-hidden />}>
          <QrCode value={link} size={qrSize} marginSize={3} role="img" title={t('qr')} />
        </Suspense>
      </Part>
      <p>
        <span className="soft">{t('code')}</span>
        <b className="code">{code}</b>
      </p>
      <div className="link">
        <Field ref={field} label={t('link')} value={link} readOnly onFocus={({ target }) => target.select()} />
        <Button onClick={() => void copy()}>{t('copy')}</Button>
      </div>
    </div>
  )
}
