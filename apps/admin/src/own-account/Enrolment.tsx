import { Anchor, Button, Code, Stack, Text } from '@mantine/core'
import { secondFactorApi } from '@seatkeeper/api/admin'
import { QRCodeSVG } from 'qrcode.react'
import { useAction } from '../api/endpoints.ts'
import { explain } from '../api/explain.ts'
import { CodeForm } from '../session/CodeForm.tsx'
import { Failure } from '../ui/Loaded.tsx'
import { t } from './text.ts'

/** From the key to the first code. */
export function Enrolment({ onEnrolled }: { onEnrolled: (answer: { recoveryCodes: string[] }) => void }) {
  const begin = useAction(secondFactorApi.begin)
  const confirm = useAction(secondFactorApi.confirm, onEnrolled)
  if (!begin.answer) {
    return (
      <Stack align="start">
        <Text size="sm">{t('why')}</Text>
        {begin.refusal && <Failure message={explain(begin.refusal)} />}
        <Button loading={begin.busy} onClick={() => begin.send({})}>
          {t('setUp')}
        </Button>
      </Stack>
    )
  }
  return (
    <Stack maw={400}>
      <Text size="sm">{t('scan')}</Text>
      <QRCodeSVG
        value={begin.answer.uri}
        size={184}
        marginSize={2}
        role="img"
        title={t('qr')}
        style={{ margin: 'auto' }}
      />
      <Code fz="sm" p="xs" ta="center" translate="no" style={{ userSelect: 'all' }}>
        {begin.answer.key.replace(/.{4}(?=.)/g, '$& ')}
      </Code>
      <Anchor href={begin.answer.uri} size="sm" ta="center" underline="always">
        {t('openApp')}
      </Anchor>
      <CodeForm submit={t('turnOn')} isFromAppOnly attempt={confirm} onSubmit={confirm.send} />
    </Stack>
  )
}
