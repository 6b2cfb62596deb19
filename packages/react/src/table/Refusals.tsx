import type { Refusal } from '@seatkeeper/protocol'
import { useState } from 'react'
import { useClientEvent } from '../connection/hooks.ts'
import { en } from './locales/en.ts'
import { t } from './text.ts'

const isExplained = (code: string): code is keyof typeof en.refused => Object.hasOwn(en.refused, code)

function explain({ refused, detail }: Refusal): string {
  // A schema's own message.
  if (refused === 'illegal_move' && detail && detail !== 'not_legal') return detail
  if (refused === 'malformed' && detail === 'name') return t('badName')
  return isExplained(refused)
    ? t(`refused.${refused}`)
    : t('otherRefusal', { code: [refused, detail].join(' ').trim() })
}

export function Refused({ refusal }: { refusal: Refusal | undefined }) {
  return (
    refusal && (
      <p role="alert" className={refusal.refused === 'awaiting_approval' ? 'soft' : 'problem'}>
        {explain(refusal)}
      </p>
    )
  )
}

/** Why the server took back the player's last action, until their next. */
export function Refusals() {
  const [refusal, setRefusal] = useState<Refusal>()
  useClientEvent((event) => {
    if (event.type === 'refused') setRefusal(event.refusal)
    if (event.type === 'trace' && event.trace.kind === 'command') setRefusal(undefined)
  })
  return <Refused refusal={refusal} />
}
