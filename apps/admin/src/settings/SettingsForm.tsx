import { Button, Group, Paper, SimpleGrid, Stack, Text } from '@mantine/core'
import { useDebouncedValue } from '@mantine/hooks'
import { notifications } from '@mantine/notifications'
import {
  overviewApi,
  type SettingChanges,
  type SettingField,
  type SettingProblem,
  type SettingValue,
  settingsApi,
} from '@seatkeeper/api/admin'
import { useApi } from '@seatkeeper/api/react'
import { useState } from 'react'
import { pathOf, useRead } from '../api/endpoints.ts'
import { explain } from '../api/explain.ts'
import { useMay } from '../api/session.ts'
import { Action } from '../ui/Action.tsx'
import { Failure } from '../ui/Loaded.tsx'
import { Panel } from '../ui/Page.tsx'
import { Changes, describeValue } from './Changes.tsx'
import { Control } from './controls.tsx'
import { hintOf, labelOf, sectionOf, titleOfSection } from './labels.ts'
import { t } from './text.ts'
import { WorkedExamples } from './WorkedExamples.tsx'

const typingPause = 300
const isSame = (a: SettingValue, b: SettingValue) => JSON.stringify(a) === JSON.stringify(b)
const concerns = ({ path }: SettingProblem, setting: string) => `${path}.`.startsWith(`${setting}.`)

/** The server's own message is in English, and in the words of the settings file. */
function describeProblem({ path, message }: SettingProblem, field?: SettingField): string {
  const { format, minimum, maximum, maxLength } = field?.schema ?? {}
  const known: Record<string, string> = t.all('problems')
  const ofThisSetting = known[(field?.path ?? path).replaceAll('.', '_')]
  if (ofThisSetting) return ofThisSetting
  if (format === 'duration') return t('problem.duration')
  if (maxLength) return t('problem.text', { maxLength })
  if (minimum === undefined) return `${path}: ${message}`
  return t(maximum === Number.MAX_SAFE_INTEGER ? 'problem.atLeast' : 'problem.between', { minimum, maximum })
}

/** What the changes would do, once the typing has paused. */
function usePreview(changes: SettingChanges) {
  const asked = JSON.stringify(changes)
  const [settled] = useDebouncedValue(asked, typingPause)
  const path = settled === '{}' ? null : pathOf(settingsApi.preview)
  const { data, error, isLoading } = useApi(path, settingsApi.preview.answer, {
    body: { changes: JSON.parse(settled) },
    keepPreviousData: true,
  })
  return { ...(asked !== '{}' && data), error, isCurrent: settled === asked && !isLoading }
}

export function SettingsForm({ fields }: { fields: SettingField[] }) {
  const mayChange = useMay()(settingsApi.change)
  const [typed, setTyped] = useState<SettingChanges>({})
  const made = fields.flatMap(({ path, value: from }) => {
    const to = typed[path] ?? from
    return isSame(from, to) ? [] : { path, from, to }
  })
  const changes = Object.fromEntries(made.map(({ path, to }) => [path, to]))
  const { problems = [], policy, error, isCurrent } = usePreview(changes)
  const inForce = useRead(overviewApi.policy, {}).data
  const examples = inForce && policy && <WorkedExamples before={inForce} after={policy} />

  function controlOf(field: SettingField) {
    const { path, isFixed, standard } = field
    const value = typed[path] ?? field.value
    const problem = problems.find((found) => concerns(found, path))
    const usual = !isSame(value, standard) && standard !== '' && t('usually', { value: describeValue(standard) })
    const description = [hintOf(path), isFixed ? t('fixed') : usual].filter(Boolean).join(' ') || undefined
    const frame = {
      label: labelOf(path),
      description,
      error: problem && describeProblem(problem, field),
      disabled: isFixed || !mayChange,
    }
    return (
      <Control
        key={path}
        field={field}
        frame={frame}
        value={value}
        onChange={(next) => setTyped({ ...typed, [path]: next })}
      />
    )
  }

  function onDone() {
    setTyped({})
    notifications.show({ message: t('saved') })
  }

  return (
    <Stack>
      <Text c="dimmed">{t(mayChange ? 'note' : 'readOnly')}</Text>
      <SimpleGrid cols={{ base: 1, md: 2, xl: 3 }}>
        {[...new Set(fields.map(({ path }) => sectionOf(path)))].map((section) => (
          <Panel key={section} title={titleOfSection(section)}>
            <Stack gap="sm">{fields.filter(({ path }) => sectionOf(path) === section).map(controlOf)}</Stack>
          </Panel>
        ))}
      </SimpleGrid>
      {made.length > 0 && (
        <Paper
          component="section"
          aria-label={t('unsaved', { count: made.length })}
          p="sm"
          pos="sticky"
          bottom={8}
          shadow="lg"
          style={{ zIndex: 5 }}
        >
          <Stack gap="xs">
            <Stack gap="xs" mah="22dvh" style={{ overflowY: 'auto' }} tabIndex={0} aria-live="polite">
              {error && <Failure message={explain(error)} />}
              {problems.map((problem) => {
                const field = fields.find(({ path }) => concerns(problem, path))
                return (
                  <Text key={problem.path} size="sm" c="red.9">
                    {field && `${labelOf(field.path)}: `}
                    {describeProblem(problem, field)}
                  </Text>
                )
              })}
              {examples}
            </Stack>
            <Group justify="end" gap="xs">
              <Text size="sm" mr="auto">
                {t('unsaved', { count: made.length })}
              </Text>
              <Button variant="default" onClick={() => setTyped({})}>
                {t('discard')}
              </Button>
              <Action
                label={t('save')}
                look="primary"
                endpoint={settingsApi.change}
                input={isCurrent && policy ? { changes } : undefined}
                effect={
                  <Stack gap="xs">
                    <Changes changes={made} />
                    {examples}
                    {t(problems.length > 0 ? 'mendFirst' : 'effect')}
                  </Stack>
                }
                reasons={t.all('reasons')}
                onDone={onDone}
              />
            </Group>
          </Stack>
        </Paper>
      )}
    </Stack>
  )
}
