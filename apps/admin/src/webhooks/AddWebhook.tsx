import { Checkbox, NativeSelect, Stack, TextInput } from '@mantine/core'
import { useInputState } from '@mantine/hooks'
import { type WebhookEvent, webhookEvent, webhookLanguage, webhooksApi } from '@seatkeeper/api/admin'
import { language, languages } from '@seatkeeper/react/text'
import { useState } from 'react'
import { words } from '../i18n/words.ts'
import { Action } from '../ui/Action.tsx'
import { choices } from '../ui/choices.ts'
import { Secret } from '../ui/Secret.tsx'
import { t } from './text.ts'

export function AddWebhook() {
  const [name, setName] = useInputState('')
  const [url, setUrl] = useInputState('')
  const [events, setEvents] = useState<WebhookEvent[]>(webhookEvent.options)
  const [chosen, choose] = useInputState<string>(language())
  const input = { name, url: url.trim(), events, language: webhookLanguage.parse(chosen) }
  return (
    <Action
      label={t('add')}
      look="primary"
      endpoint={webhooksApi.create}
      input={name && url && events.length > 0 ? input : undefined}
      effect={t('addEffect')}
      reasons={t.all('addReasons')}
      onDone={() => {
        setName('')
        setUrl('')
      }}
      result={({ secret }) => <Secret label={t('secret')} note={t('secretNote')} value={secret} />}
    >
      <TextInput label={words('name')} maxLength={60} value={name} onChange={setName} />
      <TextInput
        label={t('url')}
        description={t('urlNote')}
        inputMode="url"
        autoComplete="off"
        value={url}
        onChange={setUrl}
      />
      <Checkbox.Group label={t('tellOf')} value={events} onChange={(all) => setEvents(webhookEvent.array().parse(all))}>
        <Stack gap="xs" mt={6}>
          {webhookEvent.options.map((event) => (
            <Checkbox key={event} value={event} label={t(`events.${event}`)} />
          ))}
        </Stack>
      </Checkbox.Group>
      <NativeSelect label={t('language')} data={choices(languages)} value={chosen} onChange={choose} />
    </Action>
  )
}
