import { Button, Group, Paper, Stack, Text } from '@mantine/core'
import { type BrowserFacts, type Finding, findings, healthApi } from '@seatkeeper/api/admin'
import { useEffect, useState } from 'react'
import { useRead } from '../api/endpoints.ts'
import { Tag } from '../ui/cells.tsx'
import { Loaded } from '../ui/Loaded.tsx'
import { gatherBrowserFacts } from './browser-facts.ts'
import { t } from './text.ts'

const tones = { failure: 'bad', warning: 'wary', note: 'info', ok: 'good' } as const

function FindingCard({ code, values }: Finding) {
  const { check, level, remedy } = findings[code]
  return (
    <Paper component="li" px="md" py="sm">
      <Group gap="xs" mb={4}>
        <Tag tone={tones[level]}>{t(`levels.${level}`)}</Tag>
        <Text fw={700}>{t(`checks.${check}`)}</Text>
      </Group>
      <Text size="sm" className="typed">
        {t(`findings.${code}.says`, values)}
      </Text>
      {remedy && (
        <Text size="sm" mt={6} style={{ overflowWrap: 'anywhere' }}>
          <b>{t('remedy')}</b> {t(`findings.${code}.remedy`, values)}
        </Text>
      )}
    </Paper>
  )
}

export function Checks() {
  const [facts, setFacts] = useState<BrowserFacts | null>(null)
  const query = useRead(healthApi.read, facts, { every: 0 })
  useEffect(() => {
    if (!facts) void gatherBrowserFacts().then(setFacts)
  }, [facts])
  const countOf = (all: Finding[]) =>
    all.filter(({ code }) => ['failure', 'warning'].includes(findings[code].level)).length

  return (
    <Loaded query={query}>
      {(all) => (
        <Stack gap="sm" maw={860}>
          <Group justify="space-between">
            <Text role="status">{countOf(all) > 0 ? t('troubles', { count: countOf(all) }) : t('allWell')}</Text>
            <Button variant="default" onClick={() => setFacts(null)}>
              {t('again')}
            </Button>
          </Group>
          <Stack component="ul" gap="xs" m={0} p={0} style={{ listStyle: 'none' }}>
            {all.map((finding) => (
              <FindingCard key={finding.code} {...finding} />
            ))}
          </Stack>
        </Stack>
      )}
    </Loaded>
  )
}
