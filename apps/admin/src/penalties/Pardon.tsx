import { Group } from '@mantine/core'
import { notifications } from '@mantine/notifications'
import { type Player, penaltiesApi } from '@seatkeeper/api/admin'
import { useState } from 'react'
import { useRead } from '../api/endpoints.ts'
import { explain } from '../api/explain.ts'
import { Action } from '../ui/Action.tsx'
import { TimeInput } from '../ui/filters.tsx'
import { t as ui } from '../ui/text.ts'
import { t } from './text.ts'

interface Props {
  id: string
  player: Player
  deducted: number
  look: 'primary' | 'row'
}

export function Pardon({ id, player, deducted, look }: Props) {
  return (
    <Action
      label={t('pardon')}
      look={look}
      endpoint={penaltiesApi.pardon}
      input={{ id }}
      effect={t('pardonEffect', { name: player.name, count: deducted })}
      reasons={t.all('pardonReasons')}
    />
  )
}

export function PardonRange() {
  const [from, setFrom] = useState<string>()
  const [to, setTo] = useState<string>()
  const range = from && to ? { from, to } : undefined
  const { data, error } = useRead(penaltiesApi.previewRange, range ?? null, { every: 0 })

  function effect(): string {
    if (!range) return t('chooseRange')
    if (error || !data) return error ? explain(error) : ui('loading')
    return data.penalties > 0
      ? t('rangeEffect', {
          penalties: t('somePenalties', { count: data.penalties }),
          players: t('somePlayers', { count: data.players }),
          refund: t('somePoints', { count: data.refund }),
          bans: t('someBans', { count: data.bans }),
        })
      : t('emptyRange')
  }

  return (
    <Action
      label={t('range')}
      endpoint={penaltiesApi.pardonRange}
      input={range && data?.penalties ? { ...range, expected: data.penalties } : undefined}
      effect={effect()}
      reasons={t.all('rangeReasons')}
      onDone={({ penalties }) => notifications.show({ message: t('rangeDone', { count: penalties }) })}
    >
      <Group grow>
        <TimeInput label={ui('from')} value={from} onChange={setFrom} />
        <TimeInput label={ui('to')} value={to} onChange={setTo} />
      </Group>
    </Action>
  )
}
