import { type HeartsOptions, heartsOptions } from '@seatkeeper/hearts'
import { botLevel, type TableChoices } from '@seatkeeper/protocol'
import { useClient, useSnapshot, type View } from '../connection/client.ts'
import { formatDuration } from '../i18n/format.ts'
import { useLanguage } from '../i18n/language.ts'
import { useSharedText } from '../i18n/shared-text.ts'
import { Checkbox, Select } from '../ui/Field.tsx'
import { useRoomText } from './text.ts'

const targets = [25, 50, 75, 100, 150, 200]
const decisionTimes = [10, 15, 30, 60, 120, 300, 600].map((seconds) => seconds * 1000)
const houseRules = ['queenBreaksHearts', 'jackOfDiamonds'] as const

/** The server's settings can give a table a value that is not on the list. */
const including = (current: number, usual: number[]) => [...new Set([current, ...usual])].sort((a, b) => a - b)

export function TableRules({ view: { board }, editable }: { view: View; editable: boolean }) {
  const t = useRoomText()
  const shared = useSharedText()
  const language = useLanguage()
  const { act } = useClient()

  // Changes still on their way count as made, or a second one would undo the first.
  const chosen = useSnapshot().outbox.reduce<TableChoices>(
    (earlier, { action }) => (action.type === 'configure' ? { ...earlier, ...action.choices } : earlier),
    {},
  )
  const options = heartsOptions.parse(chosen.options ?? board.options)
  const decision = chosen.decision ?? board.rules.limits.decision
  const configure = (choices: TableChoices) => act({ type: 'configure', choices })
  const change = (changed: Partial<HeartsOptions>) => configure({ options: { ...options, ...changed } })

  return (
    <section className="panel table-rules">
      <h2>{t('rules')}</h2>
      <div className="selects">
        <Select
          label={t('target')}
          disabled={!editable}
          value={options.target}
          options={including(options.target, targets).map((value) => ({
            value,
            label: t('points', { points: value }),
          }))}
          onChange={(target) => change({ target })}
        />
        <Select
          label={t('botLevel')}
          disabled={!editable}
          value={chosen.botLevel ?? board.botLevel}
          options={botLevel.options.map((value) => ({ value, label: shared(`botLevel.${value}`) }))}
          onChange={(level) => configure({ botLevel: level })}
        />
        <Select
          label={t('decision')}
          disabled={!editable}
          value={decision}
          options={including(decision, decisionTimes).map((value) => ({
            value,
            label: formatDuration(value, language),
          }))}
          onChange={(time) => configure({ decision: time })}
        />
      </div>
      {houseRules.map((rule) => (
        <Checkbox
          key={rule}
          label={t(rule)}
          disabled={!editable}
          checked={options[rule]}
          onChange={({ target }) => change({ [rule]: target.checked })}
        />
      ))}
    </section>
  )
}
