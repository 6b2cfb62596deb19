import { Box, Checkbox, Table } from '@mantine/core'
import { useInputState } from '@mantine/hooks'
import type { AbandonStory } from '@seatkeeper/api/admin'
import type { DropReport } from '@seatkeeper/protocol'
import { timeOfDay } from '../i18n/format.ts'
import { words } from '../i18n/words.ts'
import { Tag } from '../ui/cells.tsx'
import { Panel } from '../ui/Page.tsx'
import { entriesOf } from './entries.ts'
import { t } from './text.ts'

/** Every claim of a client is shown this way, and so never passes for what the server saw. */
export function Claim({ report }: { report: DropReport }) {
  return (
    <span>
      <Tag tone="wary">{words('claim')}</Tag>{' '}
      <i>{words('claimed', { reason: words(`absences.${report.reason}`), attempts: report.attempts })}</i>
    </span>
  )
}

export const playerAt = ({ timeline, players }: AbandonStory, seat: number) =>
  players.find(({ id }) => id === timeline.seats[seat]?.account)

export function Events({ story }: { story: AbandonStory }) {
  const [everyone, setEveryone] = useInputState(false)
  const entries = entriesOf(story.timeline).filter(({ seat }) => everyone || (seat ?? story.seat) === story.seat)
  return (
    <Panel title={t('events')} actions={<Checkbox label={t('allSeats')} checked={everyone} onChange={setEveryone} />}>
      {/* Reversed, so that it opens scrolled to the verdict. */}
      <Box mah={330} tabIndex={0} display="flex" style={{ overflowY: 'auto', flexDirection: 'column-reverse' }}>
        <Table verticalSpacing={4}>
          <Table.Tbody>
            {entries.map(({ at, seat, line, report }, index) => (
              <Table.Tr key={index}>
                <Table.Td c="dimmed" pl={0} w={70} valign="top">
                  {timeOfDay(at)}
                </Table.Td>
                {everyone && (
                  <Table.Td valign="top">{seat === undefined ? words('table') : playerAt(story, seat)?.name}</Table.Td>
                )}
                <Table.Td>
                  {line} {report && <Claim report={report} />}
                </Table.Td>
              </Table.Tr>
            ))}
          </Table.Tbody>
        </Table>
      </Box>
    </Panel>
  )
}
