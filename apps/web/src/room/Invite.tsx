import { basePath } from '@seatkeeper/api/react'
import { Button } from '@seatkeeper/react/ui'
import { QRCodeSVG } from 'qrcode.react'
import { useRef } from 'react'
import { useSite } from '../session/use-site.ts'
import { Field } from '../ui/Field.tsx'
import { toast } from '../ui/toast.ts'
import { t } from './text.ts'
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
      <QRCodeSVG value={link} size={132} marginSize={3} role="img" title={t('qr')} />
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
