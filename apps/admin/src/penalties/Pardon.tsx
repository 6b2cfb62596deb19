import { Group } from '@mantine/core'
import { notifications } from '@mantine/notifications'
import { type Player, penaltiesApi } from '@seatkeeper/protocol/admin'
import { skipToken, useQuery } from '@tanstack/react-query'
import { useState } from 'react'
import { call } from '../api/call.ts'
import { Action } from '../ui/Action.tsx'
import { TimeInput } from '../ui/filters.tsx'
import { text as ui } from '../ui/text.ts'
import { text } from './text.ts'

interface Props {
  id: string
  player: Player
  deducted: number
  look: 'primary' | 'row'
}

export function Pardon({ id, player, deducted, look }: Props) {
  return (
    <Action
      label={text.pardon}
      look={look}
      endpoint={penaltiesApi.pardon}
      input={{ id }}
      effect={text.pardonEffect(player.name, deducted)}
      reasons={text.pardonReasons}
    />
  )
}

export function PardonRange() {
  const [from, setFrom] = useState<string>()
  const [to, setTo] = useState<string>()
  const range = from && to ? { from, to } : undefined
  const { data, error } = useQuery({
    queryKey: [penaltiesApi.previewRange.path, range],
    queryFn: range ? () => call(penaltiesApi.previewRange, range) : skipToken,
  })

  function effect(): string {
    if (!range) return text.chooseRange
    if (error || !data) return error?.message ?? ui.loading
    return data.penalties > 0 ? text.rangeEffect(data.penalties, data.players, data.refund, data.bans) : text.emptyRange
  }

  return (
    <Action
      label={text.range}
      endpoint={penaltiesApi.pardonRange}
      input={range && data?.penalties ? { ...range, expected: data.penalties } : undefined}
      effect={effect()}
      reasons={text.rangeReasons}
      onDone={({ penalties }) => notifications.show({ message: text.rangeDone(penalties) })}
    >
      <Group grow>
        <TimeInput label={ui.from} value={from} onChange={setFrom} />
        <TimeInput label={ui.to} value={to} onChange={setTo} />
      </Group>
    </Action>
  )
}
