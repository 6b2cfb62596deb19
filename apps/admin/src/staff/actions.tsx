import { Group, NativeSelect } from '@mantine/core'
import { type Role, type StaffMember, staffApi } from '@seatkeeper/protocol/admin'
import { useState } from 'react'
import { dateTime } from '../i18n/format.ts'
import { words } from '../i18n/words.ts'
import { Action } from '../ui/Action.tsx'
import { choices } from '../ui/choices.ts'
import { Secret } from '../ui/Secret.tsx'
import { text } from './text.ts'

function showLink({ token, expiresAt }: { token: string; expiresAt: Date }) {
  const link = `${document.baseURI}join#${token}`
  return <Secret label={text.link} note={text.linkNote(dateTime(expiresAt))} value={link} />
}

function RoleChoice({ role, onChange }: { role: Role; onChange: (role: Role) => void }) {
  return (
    <NativeSelect
      label={text.role}
      data={choices(words.roles)}
      value={role}
      onChange={({ target }) => onChange(target.value as Role)}
    />
  )
}

export function Invite() {
  const [role, setRole] = useState<Role>('moderator')
  return (
    <Action
      label={text.invite}
      look="primary"
      endpoint={staffApi.invite}
      input={{ role }}
      effect={text.powers[role]}
      reasons={text.inviteReasons}
      result={showLink}
    >
      <RoleChoice role={role} onChange={setRole} />
    </Action>
  )
}

export const Revoke = ({ id }: { id: string }) => (
  <Action
    label={text.revoke}
    look="row"
    endpoint={staffApi.revoke}
    input={{ id }}
    effect={text.revokeEffect}
    reasons={text.revokeReasons}
  />
)

export function MemberActions({ member, disabled }: { member: StaffMember; disabled: boolean }) {
  const { id, name } = member
  const [role, setRole] = useState(member.role)
  const toggle = disabled
    ? { label: text.enable, effect: text.enableEffect(name), reasons: text.enableReasons }
    : { label: text.disable, effect: text.disableEffect(name), reasons: text.disableReasons }
  return (
    <Group gap="xs" wrap="nowrap">
      <Action
        label={text.changeRole}
        look="row"
        endpoint={staffApi.setRole}
        input={{ id, role }}
        effect={text.powers[role]}
        reasons={text.roleReasons}
      >
        <RoleChoice role={role} onChange={setRole} />
      </Action>
      {!disabled && (
        <Action
          label={text.reset}
          look="row"
          endpoint={staffApi.resetPassword}
          input={{ id }}
          effect={text.resetEffect(name)}
          reasons={text.resetReasons}
          result={showLink}
        />
      )}
      <Action {...toggle} look="row" endpoint={staffApi.setDisabled} input={{ id, disabled: !disabled }} />
    </Group>
  )
}
