import { Box, Table } from '@mantine/core'
import type { Hearts } from '@seatkeeper/hearts'
import type { Board, SeatEvent, SeatStep } from '@seatkeeper/table'
import { card, timeOfDay } from '../i18n/format.ts'
import { words } from '../i18n/words.ts'
import { Panel } from '../ui/Page.tsx'
import { text } from './text.ts'

function detailOf(event: SeatEvent<Hearts>): string | undefined {
  switch (event.type) {
    case 'moved':
    case 'stood_in':
      return typeof event.game === 'string' ? card(event.game) : words.pass
    case 'dropped':
      return words.absences[event.reason]
    case 'abandoned':
      return words.causes[event.cause]
    case 'fault':
      return words.faults[event.cause]
    case 'background':
    case 'autoplay':
      return event.on ? text.on : text.off
    default:
      return undefined
  }
}

/** The latest first. */
export function Steps({ board, steps }: { board: Board<Hearts>; steps: SeatStep<Hearts>[] }) {
  function actorOf(event: SeatEvent<Hearts>): string {
    if (!('seat' in event)) return words.table
    const occupant = board.seats[event.seat]
    if (occupant?.kind === 'human') return occupant.name
    return occupant?.kind === 'bot' ? words.bot : text.emptySeat
  }
  const rows = steps.flatMap(({ seq, at, events }) => events.map((event, index) => ({ seq, at, event, index })))
  return (
    <Panel title={text.steps}>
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
                  {text.events[event.type]} <b>{detailOf(event)}</b>
                </Table.Td>
              </Table.Tr>
            ))}
          </Table.Tbody>
        </Table>
      </Box>
    </Panel>
  )
}
