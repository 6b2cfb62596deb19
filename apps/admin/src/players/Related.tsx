import { Checkbox, Group, NativeSelect, Stack, Text } from '@mantine/core'
import { useInputState } from '@mantine/hooks'
import { evidenceApi, type Player, type PlayerFile, type RelatedAccount, sanctionsApi } from '@seatkeeper/api/admin'
import { sanctionKind } from '@seatkeeper/api/discipline'
import { useState } from 'react'
import { useRead } from '../api/endpoints.ts'
import { useMay } from '../api/session.ts'
import { dayAndTime } from '../i18n/format.ts'
import { words } from '../i18n/words.ts'
import { useSanctionDialog } from '../penalties/Sanctions.tsx'
import { t as players } from './text.ts'
import { Action } from '../ui/Action.tsx'
import { PlayerLink, Tag } from '../ui/cells.tsx'
import { choices } from '../ui/choices.ts'
import { Loaded } from '../ui/Loaded.tsx'
import { Panel } from '../ui/Page.tsx'
import { t } from './evidence/text.ts'

function SanctionSeveral({ chosen, onDone }: { chosen: Player[]; onDone: () => void }) {
  const [kind, setKind] = useInputState('mute')
  const name = t('eachOf', { names: chosen.map((player) => player.name).join(t('comma')) })
  const { order, dialog } = useSanctionDialog({ name }, sanctionKind.parse(kind))
  const ids = chosen.map(({ id }) => id)
  return (
    <Action
      {...dialog}
      label={t('sanction')}
      look="danger"
      endpoint={sanctionsApi.imposeOnSeveral}
      input={ids.length > 0 ? { ids, ...order } : undefined}
      effect={ids.length > 0 ? dialog.effect : t('chooseFirst')}
      onDone={onDone}
    >
      <NativeSelect label={words('kind')} data={choices(words.all('sanctions'))} value={kind} onChange={setKind} />
      {dialog.children}
    </Action>
  )
}

const Evidence = ({ account }: { account: RelatedAccount }) => (
  <>
    {account.sameBrowser && <Tag tone="bad">{t('sameBrowser')}</Tag>}
    {account.sameAddress && <Tag tone="wary">{t('sameAddress')}</Tag>}
    <Text size="sm" c="dimmed">
      {players(account.registered ? 'accounts.registered' : 'accounts.guest')} ·{' '}
      {t('times', { joined: dayAndTime(account.createdAt), seen: dayAndTime(account.lastSeenAt) })}
    </Text>
  </>
)

function Accounts({ player, rows, more }: { player: PlayerFile; rows: RelatedAccount[]; more: boolean }) {
  const [ids, setIds] = useState<string[]>([])
  const mayAct = useMay()(sanctionsApi.imposeOnSeveral)
  const chosen = [player, ...rows].filter(({ id }) => ids.includes(id))
  const box = ({ id, name }: Player) =>
    mayAct && (
      <Checkbox
        aria-label={name}
        checked={ids.includes(id)}
        onChange={({ target }) => setIds(target.checked ? [...ids, id] : ids.filter((other) => other !== id))}
      />
    )
  if (rows.length === 0) return <Text>{t('noRelated')}</Text>
  return (
    <>
      <Group gap="xs">
        {box(player)} <bdi>{player.name}</bdi> <Tag>{t('thisPlayer')}</Tag>
      </Group>
      {rows.map((account) => (
        <Group key={account.id} gap="xs" wrap="nowrap" align="start">
          {box(account)}
          <Group gap="2px 8px">
            <PlayerLink player={account} /> <Evidence account={account} />
          </Group>
        </Group>
      ))}
      {more && <Text c="dimmed">{t('more')}</Text>}
      <Group>
        <SanctionSeveral chosen={chosen} onDone={() => setIds([])} />
      </Group>
    </>
  )
}

export const Related = ({ player }: { player: PlayerFile }) => (
  <Panel title={t('related')}>
    <Stack gap="sm">
      <Text c="dimmed">{t('relatedNote')}</Text>
      <Loaded query={useRead(evidenceApi.related, { id: player.id })}>
        {(found) => <Accounts player={player} {...found} />}
      </Loaded>
    </Stack>
  </Panel>
)
