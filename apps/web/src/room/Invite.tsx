import { basePath } from '@seatkeeper/api/react'
import { Button, Part } from '@seatkeeper/react/ui'
import { Suspense, useRef } from 'react'
import { useSite } from '../club/use-site.ts'
import { copyText } from '../ui/copy.ts'
import { Field } from '../ui/Field.tsx'
import { onDemand } from '../ui/on-demand.ts'
import { t } from './text.ts'
import './room.css'

const QrCode = onDemand(async () => (await import('qrcode.react')).QRCodeSVG)
const qrSize = 132

export function Invite({ code }: { code: string }) {
  const field = useRef<HTMLInputElement>(null)
  // A link to localhost would lead a friend's phone to itself.
  const site = useSite()
  const link = `${site?.address ?? location.origin + basePath}/join/${code}`

  function copy() {
    field.current?.select()
    void copyText(link, { copied: t('copied'), byHand: t('copyByHand') })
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
        <Button onClick={copy}>{t('copy')}</Button>
      </div>
    </div>
  )
}
