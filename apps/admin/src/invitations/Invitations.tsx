import { NumberInput, Text } from '@mantine/core'
import { invitationLimits, invitationsApi } from '@seatkeeper/protocol/admin'
import { useState } from 'react'
import { basePath } from '../app/base-path.ts'
import { words } from '../i18n/words.ts'
import { Action } from '../ui/Action.tsx'
import { Typed, When } from '../ui/cells.tsx'
import { ListTable } from '../ui/ListTable.tsx'
import { Page } from '../ui/Page.tsx'
import { Secret } from '../ui/Secret.tsx'
import { text } from './text.ts'

const whole = { min: 1, allowDecimal: false, hideControls: true }

function Invite() {
  const [places, setPlaces] = useState<number | string>(1)
  const [days, setDays] = useState<number | string>(14)
  const input = { places: Number(places), days: Number(days) }
  return (
    <Action
      label={text.invite}
      look="primary"
      endpoint={invitationsApi.create}
      input={places && days ? input : undefined}
      effect={text.effect(input.places, input.days)}
      reasons={text.reasons}
      result={({ code, address }) => (
        <Secret
          label={text.link}
          note={text.linkNote}
          value={`${address ?? location.origin + basePath}/register#${code}`}
        />
      )}
    >
      <NumberInput {...whole} label={text.places} max={invitationLimits.places} value={places} onChange={setPlaces} />
      <NumberInput {...whole} label={text.days} max={invitationLimits.days} value={days} onChange={setDays} />
    </Action>
  )
}

const Revoke = ({ id }: { id: string }) => (
  <Action
    label={text.revoke}
    look="row"
    endpoint={invitationsApi.revoke}
    input={{ id }}
    effect={text.revokeEffect}
    reasons={text.revokeReasons}
  />
)

export const Invitations = () => (
  <Page title={text.title} actions={<Invite />}>
    <Text c="dimmed">{text.when}</Text>
    <ListTable
      endpoint={invitationsApi.list}
      empty={text.none}
      columns={[
        { title: words.reason, cell: (row) => <Typed>{row.reason}</Typed> },
        { title: text.used, cell: (row) => `${row.used} / ${row.places}` },
        { title: words.staff, cell: (row) => row.invitedBy },
        { title: text.expires, sort: 'expiresAt', cell: (row) => <When at={row.expiresAt} /> },
        { title: words.actions, cell: (row) => <Revoke id={row.id} /> },
      ]}
    />
  </Page>
)
