import type { Refusal } from '@seatkeeper/protocol'
import type { ReactNode } from 'react'
import type { SWRResponse } from 'swr'
import { useRefusalText, useSharedText } from '../i18n/shared-text.ts'
import { Button } from './Button.tsx'

interface Props<Answer> {
  from: SWRResponse<Answer, Refusal>
  children: (answer: Answer) => ReactNode
}

/** Draws what `useApi` has read, or that it is loading, or why it failed. */
export function Loaded<Answer>({ from: { data, error, mutate }, children }: Props<Answer>) {
  const t = useSharedText()
  const explain = useRefusalText()
  if (data !== undefined) return children(data)
  if (!error) return <p className="soft">{t('loading')}</p>
  return (
    <div className="row" role="alert">
      <p className="problem">{explain(error)}</p>
      <Button small onClick={() => void mutate()}>
        {t('tryAgain')}
      </Button>
    </div>
  )
}
