import { Group, Paper, Stack, Text, Textarea } from '@mantine/core'
import { type SavedReply, savedRepliesApi } from '@seatkeeper/api/admin'
import { useState } from 'react'
import { useRead } from '../api/endpoints.ts'
import { Action } from '../ui/Action.tsx'
import { Loaded } from '../ui/Loaded.tsx'
import { t } from './text.ts'

/** Changes a reply, or with none adds one. */
function Save({ reply }: { reply?: SavedReply }) {
  const [typed, setTyped] = useState<string>()
  const text = typed ?? reply?.text ?? ''
  return (
    <Action
      label={t(reply ? 'saved.edit' : 'saved.add')}
      look={reply ? 'row' : 'primary'}
      endpoint={savedRepliesApi.save}
      input={{ id: reply?.id, text }}
      effect={t('saved.effect')}
      reasons={t.all('savedReasons')}
      onDone={() => setTyped(undefined)}
    >
      <Textarea
        label={t('saved.text')}
        rows={4}
        value={text}
        onChange={({ target }) => setTyped(target.value)}
        data-autofocus
      />
    </Action>
  )
}

export function SavedReplies() {
  return (
    <Loaded query={useRead(savedRepliesApi.list, {})}>
      {(replies) => (
        <Stack maw={800}>
          <Group justify="space-between">
            <Text c="dimmed">{t(replies.length > 0 ? 'saved.note' : 'saved.none')}</Text>
            <Save />
          </Group>
          {replies.map((reply) => (
            <Paper key={reply.id} p="md">
              <Text className="typed">{reply.text}</Text>
              <Group gap="xs" mt="xs">
                <Save reply={reply} />
                <Action
                  label={t('saved.remove')}
                  look="row"
                  endpoint={savedRepliesApi.remove}
                  input={{ id: reply.id }}
                  effect={t('saved.removeEffect')}
                  reasons={t.all('removeReasons')}
                />
              </Group>
            </Paper>
          ))}
        </Stack>
      )}
    </Loaded>
  )
}
