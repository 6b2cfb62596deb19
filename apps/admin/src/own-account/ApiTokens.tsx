import { Group, NativeSelect, NumberInput, SimpleGrid, TextInput } from '@mantine/core'
import { useInputState } from '@mantine/hooks'
import { apiTokensApi, type TokenArea, type TokenScope, tokenArea, tokenLimits } from '@seatkeeper/api/admin'
import { useState } from 'react'
import { useMay } from '../api/session.ts'
import { dateTime } from '../i18n/format.ts'
import { words } from '../i18n/words.ts'
import { Action } from '../ui/Action.tsx'
import { Tag, Typed, When } from '../ui/cells.tsx'
import { ListTable } from '../ui/ListTable.tsx'
import { Panel } from '../ui/Page.tsx'
import { Secret } from '../ui/Secret.tsx'
import { t } from './text.ts'

const readOnly: TokenArea[] = ['overview', 'audit']

function Create() {
  const mayWrite = useMay()({ access: 'moderator' })
  const [name, setName] = useInputState('')
  const [days, setDays] = useState<number | string>(90)
  const [scopes, setScopes] = useState<TokenScope[]>([])
  const isOf = (area: TokenArea) => (scope: TokenScope) => scope.startsWith(`${area}:`)
  const choose = (area: TokenArea, scope: string) =>
    setScopes([...scopes.filter((held) => !isOf(area)(held)), ...(scope ? [scope as TokenScope] : [])])
  return (
    <Action
      label={t('create')}
      look="primary"
      endpoint={apiTokensApi.create}
      input={days === '' ? undefined : { name, scopes, days: Number(days) }}
      effect={t('createEffect')}
      reasons={t.all('createReasons')}
      result={({ token, expiresAt }) => (
        <Secret label={t('token')} note={t('tokenNote', { until: dateTime(expiresAt) })} value={token} />
      )}
    >
      <TextInput
        label={words('name')}
        maxLength={tokenLimits.nameLength}
        value={name}
        onChange={setName}
        data-autofocus
      />
      <SimpleGrid cols={{ base: 2, xs: 3 }} spacing="xs" verticalSpacing="xs">
        {tokenArea.options.map((area) => (
          <NativeSelect
            key={area}
            label={t(`areas.${area}`)}
            data={[
              { value: '', label: t('access.none') },
              ...(area === 'announcements' ? [] : [{ value: `${area}:read`, label: t('access.read') }]),
              ...(mayWrite && !readOnly.includes(area) ? [{ value: `${area}:write`, label: t('access.write') }] : []),
            ]}
            value={scopes.find(isOf(area)) ?? ''}
            onChange={({ target }) => choose(area, target.value)}
          />
        ))}
      </SimpleGrid>
      <NumberInput
        label={t('days')}
        min={1}
        max={tokenLimits.days}
        allowDecimal={false}
        hideControls
        value={days}
        onChange={setDays}
      />
    </Action>
  )
}

export const ApiTokens = () => (
  <Panel title={t('tokens')} actions={<Create />}>
    <ListTable
      endpoint={apiTokensApi.list}
      empty={t('noTokens')}
      columns={[
        { title: words('name'), sort: 'name', cell: (row) => <Typed>{row.name}</Typed> },
        { title: t('owner'), cell: (row) => <bdi>{row.owner}</bdi> },
        {
          title: t('scopes'),
          cell: (row) => (
            <Group gap={4}>
              {row.scopes.map((scope) => (
                <code key={scope}>{scope}</code>
              ))}
            </Group>
          ),
        },
        { title: t('lastUsed'), cell: (row) => <When at={row.lastUsedAt} /> },
        {
          title: t('expires'),
          sort: 'expiresAt',
          cell: ({ expiresAt }) =>
            expiresAt < new Date() ? <Tag tone="bad">{t('expired')}</Tag> : <When at={expiresAt} />,
        },
        {
          title: words('actions'),
          cell: ({ id }) => (
            <Action
              label={t('revoke')}
              look="row"
              endpoint={apiTokensApi.revoke}
              input={{ id }}
              effect={t('revokeEffect')}
              reasons={t.all('revokeReasons')}
            />
          ),
        },
      ]}
    />
  </Panel>
)
