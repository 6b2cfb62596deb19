import { Group, SimpleGrid, Stack, Text, Textarea, TextInput } from '@mantine/core'
import { useDebouncedValue, useInputState } from '@mantine/hooks'
import { textLength, wordsApi, wordsIn } from '@seatkeeper/api/admin'
import { useState } from 'react'
import type * as z from 'zod'
import { useRead } from '../api/endpoints.ts'
import { useMay } from '../api/session.ts'
import { Action } from '../ui/Action.tsx'
import { Loaded } from '../ui/Loaded.tsx'
import { Panel } from '../ui/Page.tsx'
import { t } from './text.ts'

const lists = ['blocked', 'allowed'] as const

function Lists({ stored }: { stored: z.infer<typeof wordsApi.read.answer> }) {
  const [edits, setEdits] = useState<{ blocked?: string; allowed?: string }>({})
  const typed = { blocked: stored.blocked.join('\n'), allowed: stored.allowed.join('\n'), ...edits }
  const mayChange = useMay()(wordsApi.change) && !stored.isFixed
  return (
    <Panel title={t('lists')}>
      <Stack>
        <Text c="dimmed">{t(stored.isFixed ? 'fixed' : 'note')}</Text>
        <SimpleGrid cols={{ base: 1, sm: 2 }}>
          {lists.map((list) => (
            <Textarea
              key={list}
              label={t(list)}
              description={t(`hints.${list}`)}
              rows={7}
              readOnly={!mayChange}
              value={typed[list]}
              onChange={({ target }) => setEdits({ ...edits, [list]: target.value })}
            />
          ))}
        </SimpleGrid>
        {mayChange && (
          <Group>
            <Action
              label={t('save')}
              look="primary"
              endpoint={wordsApi.change}
              input={typed}
              effect={t('effect', { blocked: wordsIn(typed.blocked).length, allowed: wordsIn(typed.allowed).length })}
              reasons={t.all('reasons')}
              onDone={() => setEdits({})}
            />
          </Group>
        )}
      </Stack>
    </Panel>
  )
}

function Trial() {
  const [typed, setTyped] = useInputState('')
  const [text] = useDebouncedValue(typed.trim(), 200)
  const { data } = useRead(wordsApi.trial, text ? { text } : null)
  return (
    <Panel title={t('trial')}>
      <TextInput
        label={t('sentence')}
        description={t('trialHint')}
        maxLength={textLength}
        value={typed}
        onChange={setTyped}
      />
      <Text role="status" mt="xs" mih="1.6em" className="typed">
        {data && (data.isFiltered ? t('shownAs', { text: data.shownAs }) : t('passes'))}
      </Text>
    </Panel>
  )
}

export const WordFilter = () => (
  <Stack maw={900}>
    <Trial />
    <Loaded query={useRead(wordsApi.read, {})}>{(stored) => <Lists stored={stored} />}</Loaded>
  </Stack>
)
