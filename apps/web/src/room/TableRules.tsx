import type { TableChoices } from '@seatkeeper/protocol'
import { useClient, useSnapshot, type View } from '@seatkeeper/react'
import { titleOf } from '@seatkeeper/react/games'
import { formatDuration } from '@seatkeeper/react/text'
import { rulesAt } from '../games/catalogue.ts'
import { BotLevelField } from '../table-rules/BotLevelField.tsx'
import { including, OptionFields } from '../table-rules/OptionFields.tsx'
import { Checkbox, Select } from '../ui/Field.tsx'
import { t } from './text.ts'
import '../table-rules/table-rules.css'

const decisionTimes = [10, 15, 30, 60, 120, 300, 600].map((seconds) => seconds * 1000)

export function TableRules({ view: { board }, editable }: { view: View; editable: boolean }) {
  const { act } = useClient()

  // Changes still on their way count as made, or a second one would undo the first.
  const actions = useSnapshot().outbox.map(({ action }) => action)
  const allowsOnlookers = actions.findLast((action) => action.type === 'allow_onlookers')?.on ?? board.allowsOnlookers
  const chosen = actions.reduce<TableChoices>(
    (earlier, action) => (action.type === 'configure' ? { ...earlier, ...action.choices } : earlier),
    {},
  )
  const options: Record<string, unknown> = Object(chosen.options ?? board.options)
  const decision = chosen.decision ?? board.rules.limits.decision
  const configure = (choices: TableChoices) => act({ type: 'configure', choices })
  const onChange = (name: string, value: unknown) => configure({ options: { ...options, [name]: value } })
  const fields = { game: rulesAt({ board }), options, disabled: !editable, onChange }

  return (
    <section className="panel table-rules">
      <h2>{t('rules')}</h2>
      <p className="soft">{titleOf(fields.game)}</p>
      <div className="selects">
        <OptionFields kind="select" {...fields} />
        <BotLevelField
          disabled={!editable}
          value={chosen.botLevel ?? board.botLevel}
          onChange={(level) => configure({ botLevel: level })}
        />
        <Select
          label={t('decision')}
          disabled={!editable}
          value={decision}
          options={including(decision, decisionTimes).map((value) => ({
            value,
            label: formatDuration(value),
          }))}
          onChange={(time) => configure({ decision: time })}
        />
      </div>
      <OptionFields kind="checkbox" {...fields} />
      <Checkbox
        label={t('onlookers')}
        disabled={!editable}
        checked={allowsOnlookers === true}
        onChange={({ target }) => act({ type: 'allow_onlookers', on: target.checked })}
      />
    </section>
  )
}
