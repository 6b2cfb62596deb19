import { basePath } from '@seatkeeper/api/react'
import { Button } from '@seatkeeper/react/ui'
import { useRef } from 'react'
import { useMe } from '../session/me.ts'
import { copyText } from '../ui/copy.ts'
import { newCode } from './new-code.ts'
import { t } from './text.ts'
import './recovery-code.css'

export function CodePanel({ code }: { code: string }) {
  const { name } = useMe()
  const shown = useRef<HTMLElement>(null)
  const file = t('file', { name, code, address: `${location.origin}${basePath}/recover` })

  function copy() {
    if (shown.current) getSelection()?.selectAllChildren(shown.current)
    void copyText(code, { copied: t('copied'), byHand: t('copyByHand') })
  }

  return (
    <section className="panel recovery-code" aria-label={t('title')}>
      <p>
        <b>{t('title')}</b> <span className="soft">{t('why')}</span>
      </p>
      <code ref={shown} translate="no">
        {code}
      </code>
      <div className="row">
        <Button small onClick={copy}>
          {t('copy')}
        </Button>
        <a
          className="button plain small"
          href={`data:text/plain;charset=utf-8,${encodeURIComponent(file)}`}
          download="seatkeeper-recovery-code.txt"
        >
          {t('download')}
        </a>
        <Button small tone="primary" onClick={() => newCode.set(null)}>
          {t('saved')}
        </Button>
      </div>
    </section>
  )
}
