import { reportCause } from '@seatkeeper/api/chat'
import type { Person } from '@seatkeeper/api/people'
import { call, useSubmit } from '@seatkeeper/api/react'
import type { View } from '@seatkeeper/react'
import { Button, Dialog } from '@seatkeeper/react/ui'
import { useState } from 'react'
import * as z from 'zod'
import { explain } from '../i18n/shared-text.ts'
import { BlockButton } from '../people/BlockButton.tsx'
import { useMe } from '../session/me.ts'
import { Field, Select } from '../ui/Field.tsx'
import { toast } from '../ui/toast.ts'
import { t } from './text.ts'
import type { Conversation } from './use-lines.ts'

function ReportDialog({ table, person, onClose }: { table: string; person: Person; onClose: () => void }) {
  const [cause, setCause] = useState<z.infer<typeof reportCause>>('abuse')
  const { busy, refusal, onSubmit } = useSubmit(
    (fields) => call('POST', '/api/reports', z.object({}), { ...fields, table, account: person.account, cause }),
    () => {
      toast(t('reported'), 'good')
      onClose()
    },
  )
  const causes = reportCause.options.map((value) => ({ value, label: t(`cause.${value}`) }))
  return (
    <Dialog title={t('reportPlayer', { name: person.name })} onClose={onClose}>
      <form className="stack" onSubmit={onSubmit}>
        <Select label={t('why')} value={cause} options={causes} onChange={setCause} />
        <Field label={t('note')} name="note" hint={t('attached')} problem={refusal && explain(refusal)} />
        <Button type="submit" tone="primary" aria-disabled={busy}>
          {t('sendReport')}
        </Button>
      </form>
    </Dialog>
  )
}

/** The other humans at the table, and any who spoke and left, to block or report. For an onlooker, those who spoke. */
export function Company({ view: { board, you }, conversation }: { view: View; conversation: Conversation }) {
  const [reporting, setReporting] = useState<Person>()
  const me = useMe()
  const speakers = conversation.all.flatMap(({ account, name }) => (account === null ? [] : { account, name }))
  const everyone = [...speakers, ...(you === null ? [] : board.seats).filter((seat) => seat.kind === 'human')]
  const others = [...new Map(everyone.map((person) => [person.account, person])).values()].filter(
    ({ account }) => account !== me.id,
  )
  return (
    <>
      {others.map((person) => (
        <div key={person.account} className="row" role="group" aria-label={person.name}>
          <bdi>{person.name}</bdi>
          <BlockButton person={person} blocked={conversation.blocked.includes(person.account)} />
          <Button small onClick={() => setReporting(person)}>
            {t('report')}
          </Button>
        </div>
      ))}
      {reporting && <ReportDialog table={board.id} person={reporting} onClose={() => setReporting(undefined)} />}
    </>
  )
}
