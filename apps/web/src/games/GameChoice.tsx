import { titleOf } from '@seatkeeper/react/games'
import { t } from '../i18n/shared-text.ts'
import { Checkbox } from '../ui/Field.tsx'
import { lastChosenGame, useChosenGame, useOpenGames } from './catalogue.ts'
import './game-choice.css'

/** The choice holds on every page. A club of one game has none to make. */
export function GameChoice() {
  const chosen = useChosenGame()
  const games = useOpenGames()
  if (games.length < 2) return null
  return (
    <div className="row game-choice" role="radiogroup" aria-label={t('game')}>
      {games.map((game) => (
        <Checkbox
          key={game.id}
          type="radio"
          name="game"
          label={titleOf(game)}
          checked={game === chosen}
          onChange={() => lastChosenGame.set(game.id)}
        />
      ))}
    </div>
  )
}
