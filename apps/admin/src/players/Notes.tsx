import { Button, Group, Stack, Textarea } from '@mantine/core'
import { useInputState } from '@mantine/hooks'
import { playersApi } from '@seatkeeper/protocol/admin'
import { useAction } from '../api/queries.ts'
import { words } from '../i18n/words.ts'
import { useMay } from '../session/session.ts'
import { Typed, When } from '../ui/cells.tsx'
import { ListTable } from '../ui/ListTable.tsx'
import { text } from './text.ts'

export function Notes({ id }: { id: string }) {
  const [note, setNote] = useInputState('')
  const add = useAction(playersApi.addNote, () => setNote(''))
  const may = useMay()
  return (
    <Stack>
      {may(playersApi.addNote) && (
        <Group align="end">
          <Textarea
            flex={1}
            label={text.note}
            description={text.noteHint}
            error={add.error?.message}
            value={note}
            onChange={setNote}
          />
          <Button loading={add.isPending} onClick={() => add.mutate({ id, text: note })}>
            {text.addNote}
          </Button>
        </Group>
      )}
      <ListTable
        endpoint={playersApi.notes}
        fixed={{ id }}
        empty={text.nothing}
        columns={[
          { title: words.when, sort: 'at', cell: (row) => <When at={row.at} /> },
          { title: words.staff, cell: (row) => row.staffName },
          { title: text.note, cell: (row) => <Typed>{row.text}</Typed> },
        ]}
      />
    </Stack>
  )
}
