import type { DefinedGame, DefinedTypes, NamedGame } from '@seatkeeper/table'
import type { ComponentType } from 'react'
import { useClient } from '../connection/hooks.ts'
import type { GameUi, MatchView } from '../games/game-ui.ts'
import { seatName } from '../games/seats.ts'
import { adviceFor } from '../match/advice.ts'
import { MatchContext, type TableInSight } from '../match/match-context.ts'
import { t } from '../match/text.ts'
import { formatList } from '../text/format.ts'

export interface Screens {
  /** In the middle of the table. */
  Centre: ComponentType
  /** Below it, for what the player holds or presses. */
  Hand: ComponentType
  Rules: ComponentType
}

function ScoreSheet({ game, view }: { game: NamedGame; view: MatchView }) {
  return (
    <table className="sheet">
      <tbody>
        {game.scores(view.game).map((score, seat) => (
          <tr key={seat}>
            <th scope="row">
              <bdi>{seatName(view, seat)}</bdi>
            </th>
            <td>{score}</td>
          </tr>
        ))}
      </tbody>
    </table>
  )
}

/** All that the club asks of a game's `ui`, from components that use the kit's hooks. Spread it to replace a part. */
export function clubUi<State, View, M, Options>(
  game: DefinedGame<State, View, M, Options>,
  { Centre, Hand, Rules }: Screens,
): GameUi<DefinedTypes<State, View, M, Options>> {
  const partsOf = (table: Omit<TableInSight, 'game'>) => {
    const inSight = (Part: ComponentType) => (
      <MatchContext value={{ ...table, game }}>
        <Part />
      </MatchContext>
    )
    return { centre: inSight(Centre), hand: inSight(Hand) }
  }
  return {
    useTable(view) {
      const { act, serverNow } = useClient()
      const play = (move: unknown) => act({ type: 'move', move })
      return { ...partsOf({ view, play, now: serverNow }), prompt: adviceFor(view) }
    },
    // With no decision open, no button is offered.
    replay: (view) => partsOf({ view: { ...view, board: { ...view.board, decisions: [] } }, play: () => false }),
    handNumber: () => 1,
    ScoreSheet: ({ view }) => <ScoreSheet game={game} view={view} />,
    Moves: ({ moves }) => formatList(moves.map(({ name, choice }) => [name, JSON.stringify(choice)].join(' ').trim())),
    Rules: () => <Rules />,
    describeMove: (_event, who) => t('moved', { who }),
    nameEvent: () => t('aMove'),
    translateMove: () => t('aMove'),
    whyIllegal: (reason) => (reason === 'not_legal' ? undefined : reason),
    optionText: (name, value) => String(value ?? name),
  }
}
