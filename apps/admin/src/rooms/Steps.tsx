import { Box, Table } from '@mantine/core'
import type { GameUi } from '@seatkeeper/react/games'
import type { Board, GameTypes, SeatEvent, SeatStep } from '@seatkeeper/table'
import { gameAt } from '../games/catalogue.ts'
import { timeOfDay } from '../i18n/format.ts'
import { words } from '../i18n/words.ts'
import { Panel } from '../ui/Page.tsx'
import { t } from './text.ts'

function detailOf(ui: GameUi, event: SeatEvent<GameTypes>): string | undefined {
  switch (event.type) {
    case 'moved':
    case 'stood_in':
      return ui.nameEvent(event.game)
    case 'taken_back':
      return t(`takenBack.${event.what}`)
    case 'dropped':
      return words(`absences.${event.reason}`)
    case 'abandoned':
      return words(`causes.${event.cause}`)
    case 'fault':
      return words(`faults.${event.cause}`)
    case 'background':
    case 'autoplay':
      return event.on ? t('on') : t('off')
    default:
      return undefined
  }
}

/** The latest first. */
export function Steps({ board, steps }: { board: Board<GameTypes>; steps: SeatStep<GameTypes>[] }) {
  function actorOf(event: SeatEvent<GameTypes>): string {
    if (!('seat' in event)) return words('table')
    const occupant = board.seats[event.seat]
    if (occupant?.kind === 'human') return occupant.name
    return occupant?.kind === 'bot' ? words('bot') : t('emptySeat')
  }
  const rows = steps.flatMap(({ seq, at, events }) => events.map((event, index) => ({ seq, at, event, index })))
  return (
    <Panel title={t('steps')}>
      <Box mah={360} tabIndex={0} style={{ overflowY: 'auto' }}>
        <Table verticalSpacing={4}>
          <Table.Tbody>
            {rows.reverse().map(({ seq, at, event, index }) => (
              <Table.Tr key={`${seq}.${index}`}>
                <Table.Td c="dimmed" w={60} pl={0}>
                  {seq}
                </Table.Td>
                <Table.Td c="dimmed" w={90}>
                  {timeOfDay(at)}
                </Table.Td>
                <Table.Td w={200}>{actorOf(event)}</Table.Td>
                <Table.Td>
                  {t(`events.${event.type}`)} <b>{detailOf(gameAt(board).ui, event)}</b>
                </Table.Td>
              </Table.Tr>
            ))}
          </Table.Tbody>
        </Table>
      </Box>
    </Panel>
  )
}
