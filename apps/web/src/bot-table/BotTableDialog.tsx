import { type BotTable, botTable } from '@seatkeeper/api/accounts'
import { call, useSend } from '@seatkeeper/api/react'
import { titleOf } from '@seatkeeper/react/games'
import { Button, Dialog } from '@seatkeeper/react/ui'
import type { NamedGame } from '@seatkeeper/table'
import { useState } from 'react'
import { explain, t as shared } from '../i18n/shared-text.ts'
import { BotLevelField } from '../table-rules/BotLevelField.tsx'
import { OptionFields } from '../table-rules/OptionFields.tsx'
import { Loaded } from '../ui/Loaded.tsx'
import { Problem } from '../ui/Problem.tsx'
import { t } from './text.ts'
import { botTablePath, useBotTable } from './use-bot-table.ts'
import '../table-rules/table-rules.css'

function Form({ game, saved, onSaved }: { game: NamedGame; saved: BotTable; onSaved: (saved: BotTable) => void }) {
  const [draft, setDraft] = useState(saved)
  const { send, busy, refusal } = useSend((body: BotTable) => call('PUT', botTablePath(game), botTable, body), onSaved)
  const options: Record<string, unknown> = Object(draft.options)
  const onChange = (name: string, value: unknown) => setDraft({ ...draft, options: { ...options, [name]: value } })
  const fields = { game, options, disabled: false, onChange }
  return (
    <>
      <div className="table-rules">
        <p className="soft">{t('remembered', { game: titleOf(game) })}</p>
        <div className="selects">
          <BotLevelField value={draft.botLevel} onChange={(level) => setDraft({ ...draft, botLevel: level })} />
          <OptionFields kind="select" {...fields} />
        </div>
        <OptionFields kind="checkbox" {...fields} />
      </div>
      <Problem text={refusal && explain(refusal)} />
      <Button tone="primary" aria-disabled={busy} onClick={() => send(draft)}>
        {shared('save')}
      </Button>
    </>
  )
}

export function BotTableDialog({ game, onClose }: { game: NamedGame; onClose: () => void }) {
  const read = useBotTable(game)
  function onSaved(saved: BotTable): void {
    void read.mutate(saved, { revalidate: false })
    onClose()
  }
  return (
    <Dialog title={t('title')} isForm onClose={onClose}>
      <Loaded from={read}>{(saved) => <Form game={game} saved={saved} onSaved={onSaved} />}</Loaded>
    </Dialog>
  )
}
