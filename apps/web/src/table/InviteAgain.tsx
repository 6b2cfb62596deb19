import type { View } from '@seatkeeper/react'
import { Button, Part } from '@seatkeeper/react/ui'
import { Suspense, useEffect, useState } from 'react'
import { rememberCompany } from '../session/recent-company.ts'
import { onDemand } from '../ui/on-demand.ts'
import { t } from './text.ts'

const PeopleDialog = onDemand(async () => (await import('../people/PeopleDialog.tsx')).PeopleDialog)

/** On a result: the other humans of the match, to invite or to block. */
export function InviteAgain({ view: { board, you } }: { view: View }) {
  const [isOpen, setOpen] = useState(false)
  const people = board.seats.flatMap((occupant, seat) => (occupant.kind === 'human' && seat !== you ? occupant : []))
  useEffect(() => rememberCompany(people.map(({ account }) => account)))
  if (people.length === 0) return null
  return (
    <>
      <Button tone="quiet" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        {t('result.invite')}
      </Button>
      <Part retryOn={isOpen}>
        <Suspense>
          {isOpen && <PeopleDialog people={people} game={board.game?.id} onClose={() => setOpen(false)} />}
        </Suspense>
      </Part>
    </>
  )
}
