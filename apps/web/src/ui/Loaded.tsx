import type { Read } from '@seatkeeper/api/react'
import { Button } from '@seatkeeper/react/ui'
import type { ReactNode } from 'react'
import { explain, t } from '../i18n/shared-text.ts'

interface Props<Answer> {
  from: Read<Answer>
  children: (answer: Answer) => ReactNode
}

/** Draws what `useApi` has read, or that it is loading, or why it failed. */
export function Loaded<Answer>({ from: { data, error, mutate }, children }: Props<Answer>) {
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
