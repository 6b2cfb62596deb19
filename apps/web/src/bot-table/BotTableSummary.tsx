import type { BotTable } from '@seatkeeper/api/accounts'
import type { NamedGame } from '@seatkeeper/table'
import { useGameUi } from '../games/use-game-ui.ts'
import { t as shared } from '../i18n/shared-text.ts'
import { t } from './text.ts'

/** The bots' level, the game's numbers, such as its length, and whatever other option is not the usual one. */
export function BotTableSummary({ game, saved }: { game: NamedGame; saved: BotTable }) {
  const ui = useGameUi(game)
  const usual: Record<string, unknown> = Object(game.schemas.options.parse({}))
  const options = Object.entries<unknown>(Object(saved.options)).flatMap(([name, value]) => {
    if (typeof value === 'number') return ui.optionText(name, value)
    if (value === usual[name]) return []
    const choice = typeof value === 'string' ? ui.optionText(name, value) : t(value ? 'on' : 'off')
    return t('option', { name: ui.optionText(name), choice })
  })
  return [shared(`botLevel.${saved.botLevel}`), ...options].join(' · ')
}
