import { Part, useStore } from '@seatkeeper/react/ui'
import { Suspense } from 'react'
import { useMe } from '../session/me.ts'
import { onDemand } from '../ui/on-demand.ts'
import { newCode } from './new-code.ts'

const CodePanel = onDemand(async () => (await import('./CodePanel.tsx')).CodePanel)

/** It stays until the player has saved the code, and is in the way of nothing. */
export function NewRecoveryCode() {
  const made = useStore(newCode)
  return (
    made?.account === useMe().id && (
      <Part>
        <Suspense>
          <CodePanel code={made.code} />
        </Suspense>
      </Part>
    )
  )
}
