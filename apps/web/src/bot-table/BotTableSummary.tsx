import type { BotTable } from '@seatkeeper/api/accounts'
import type { NamedGame } from '@seatkeeper/table'
import { useGameUi } from '../games/use-game-ui.ts'
import { t as shared } from '../i18n/shared-text.ts'
import { t } from './text.ts'

/** The bots' level, the game's numbers, such as its length, and whether any other option is not the usual one. */
export function BotTableSummary({ game, saved }: { game: NamedGame; saved: BotTable }) {
  const ui = useGameUi(game)
  const usual: Record<string, unknown> = Object(game.schemas.options.parse({}))
  const options = Object.entries<unknown>(Object(saved.options))
  const numbers = options.flatMap(([name, value]) => (typeof value === 'number' ? ui.optionText(name, value) : []))
  const hasHouseRules = options.some(([name, value]) => typeof value !== 'number' && value !== usual[name])
  return [shared(`botLevel.${saved.botLevel}`), ...numbers, ...(hasHouseRules ? [t('houseRules')] : [])].join(' · ')
}
