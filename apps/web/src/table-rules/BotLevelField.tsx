import { type BotLevel, botLevel } from '@seatkeeper/protocol'
import { t } from '../i18n/shared-text.ts'
import { Select } from '../ui/Field.tsx'

export function BotLevelField(select: { value: BotLevel; disabled?: boolean; onChange: (level: BotLevel) => void }) {
  const options = botLevel.options.map((value) => ({ value, label: t(`botLevel.${value}`) }))
  return <Select label={t('bots')} options={options} {...select} />
}
