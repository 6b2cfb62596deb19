import { NumberInput, Text } from '@mantine/core'
import { invitationLimits, invitationsApi } from '@seatkeeper/api/admin'
import { basePath } from '@seatkeeper/api/react'
import { useState } from 'react'
import { words } from '../i18n/words.ts'
import { Action } from '../ui/Action.tsx'
import { Typed, When } from '../ui/cells.tsx'
import { ListTable } from '../ui/ListTable.tsx'
import { Page } from '../ui/Page.tsx'
import { Secret } from '../ui/Secret.tsx'
import { t } from './text.ts'

const whole = { min: 1, allowDecimal: false, hideControls: true }

const effectOf = (places: number, days: number) =>
  t('effect', { people: t('people', { count: places }), days: t('withinDays', { count: days }) })

function Invite() {
  const [places, setPlaces] = useState<number | string>(1)
  const [days, setDays] = useState<number | string>(14)
  const input = { places: Number(places), days: Number(days) }
  return (
    <Action
      label={t('invite')}
      look="primary"
      endpoint={invitationsApi.create}
      input={places && days ? input : undefined}
      effect={effectOf(input.places, input.days)}
      reasons={t.all('reasons')}
      result={({ code, address }) => (
        <Secret
          label={t('link')}
          note={t('linkNote')}
          value={`${address ?? location.origin + basePath}/register#${code}`}
        />
      )}
    >
      <NumberInput {...whole} label={t('places')} max={invitationLimits.places} value={places} onChange={setPlaces} />
      <NumberInput {...whole} label={t('days')} max={invitationLimits.days} value={days} onChange={setDays} />
    </Action>
  )
}

const Revoke = ({ id }: { id: string }) => (
  <Action
    label={t('revoke')}
    look="row"
    endpoint={invitationsApi.revoke}
    input={{ id }}
    effect={t('revokeEffect')}
    reasons={t.all('revokeReasons')}
  />
)

export const Invitations = () => (
  <Page title={t('title')} actions={<Invite />}>
    <Text c="dimmed">{t('when')}</Text>
    <ListTable
      endpoint={invitationsApi.list}
      empty={t('none')}
      columns={[
        { title: words('reason'), cell: (row) => <Typed>{row.reason}</Typed> },
        { title: t('used'), cell: (row) => `${row.used} / ${row.places}` },
        { title: words('staff'), cell: (row) => row.invitedBy },
        { title: t('expires'), sort: 'expiresAt', cell: (row) => <When at={row.expiresAt} /> },
        { title: words('actions'), cell: (row) => <Revoke id={row.id} /> },
      ]}
    />
  </Page>
)
