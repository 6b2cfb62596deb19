import { Button, Group, Stack, Textarea } from '@mantine/core'
import { useInputState } from '@mantine/hooks'
import { playersApi } from '@seatkeeper/api/admin'
import { useAction } from '../api/endpoints.ts'
import { explain } from '../api/explain.ts'
import { useMay } from '../api/session.ts'
import { words } from '../i18n/words.ts'
import { Typed, When } from '../ui/cells.tsx'
import { ListTable } from '../ui/ListTable.tsx'
import { t } from './text.ts'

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
            label={t('note')}
            description={t('noteHint')}
            error={add.refusal && explain(add.refusal)}
            value={note}
            onChange={setNote}
          />
          <Button loading={add.busy} onClick={() => add.send({ id, text: note })}>
            {t('addNote')}
          </Button>
        </Group>
      )}
      <ListTable
        endpoint={playersApi.notes}
        fixed={{ id }}
        empty={t('nothing')}
        columns={[
          { title: words('when'), sort: 'at', cell: (row) => <When at={row.at} /> },
          { title: words('staff'), cell: (row) => row.staffName },
          { title: t('note'), cell: (row) => <Typed>{row.text}</Typed> },
        ]}
      />
    </Stack>
  )
}
