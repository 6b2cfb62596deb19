import { Group, NativeSelect } from '@mantine/core'
import {
  type Role,
  type StaffMember,
  secondFactorApi,
  secondFactorSetting,
  settingsApi,
  staffApi,
} from '@seatkeeper/api/admin'
import { useState } from 'react'
import { useRead } from '../api/endpoints.ts'
import { dateTime } from '../i18n/format.ts'
import { words } from '../i18n/words.ts'
import { Action } from '../ui/Action.tsx'
import { choices } from '../ui/choices.ts'
import { Secret } from '../ui/Secret.tsx'
import { t } from './text.ts'

function showLink({ token, expiresAt }: { token: string; expiresAt: Date }) {
  const link = `${document.baseURI}join#${token}`
  return <Secret label={t('link')} note={t('linkNote', { until: dateTime(expiresAt) })} value={link} />
}

function RoleChoice({ role, onChange }: { role: Role; onChange: (role: Role) => void }) {
  return (
    <NativeSelect
      label={t('role')}
      data={choices(words.all('roles'))}
      value={role}
      onChange={({ target }) => onChange(target.value as Role)}
    />
  )
}

export function Invite() {
  const [role, setRole] = useState<Role>('moderator')
  return (
    <Action
      label={t('invite')}
      look="primary"
      endpoint={staffApi.invite}
      input={{ role }}
      effect={t(`powers.${role}`)}
      reasons={t.all('inviteReasons')}
      result={showLink}
    >
      <RoleChoice role={role} onChange={setRole} />
    </Action>
  )
}

export function RequireSecondFactor() {
  const own = useRead(secondFactorApi.read, {}).data
  if (!own) return null
  const way = own.required ? 'waive' : 'require'
  const mayChange = own.required || own.enabled
  return (
    <Action
      label={t(way)}
      endpoint={settingsApi.change}
      input={mayChange ? { changes: { [secondFactorSetting]: !own.required } } : undefined}
      effect={t(mayChange ? `${way}Effect` : 'enrolFirst')}
      reasons={t.all('requireReasons')}
    />
  )
}

export const Revoke = ({ id }: { id: string }) => (
  <Action
    label={t('revoke')}
    look="row"
    endpoint={staffApi.revoke}
    input={{ id }}
    effect={t('revokeEffect')}
    reasons={t.all('revokeReasons')}
  />
)

export function MemberActions({ member, disabled }: { member: StaffMember; disabled: boolean }) {
  const { id, name } = member
  const [role, setRole] = useState(member.role)
  const toggle = disabled
    ? { label: t('enable'), effect: t('enableEffect', { name }), reasons: t.all('enableReasons') }
    : { label: t('disable'), effect: t('disableEffect', { name }), reasons: t.all('disableReasons') }
  return (
    <Group gap="xs" wrap="nowrap">
      <Action
        label={t('changeRole')}
        look="row"
        endpoint={staffApi.setRole}
        input={{ id, role }}
        effect={t(`powers.${role}`)}
        reasons={t.all('roleReasons')}
      >
        <RoleChoice role={role} onChange={setRole} />
      </Action>
      {!disabled && (
        <Action
          label={t('reset')}
          look="row"
          endpoint={staffApi.resetPassword}
          input={{ id }}
          effect={t('resetEffect', { name })}
          reasons={t.all('resetReasons')}
          result={showLink}
        />
      )}
      <Action {...toggle} look="row" endpoint={staffApi.setDisabled} input={{ id, disabled: !disabled }} />
    </Group>
  )
}
