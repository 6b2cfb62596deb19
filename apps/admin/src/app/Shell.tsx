import { Alert, AppShell, Badge, Burger, Button, Group, NavLink, Text } from '@mantine/core'
import { useDisclosure } from '@mantine/hooks'
import { sessionApi } from '@seatkeeper/api/admin'
import { basePath } from '@seatkeeper/api/react'
import { IconApi, IconLogout, IconWifiOff } from '@tabler/icons-react'
import { Link, Outlet } from '@tanstack/react-router'
import { useRef } from 'react'
import { pace, useAction, useRead } from '../api/endpoints.ts'
import { explain } from '../api/explain.ts'
import { useMay } from '../api/session.ts'
import { timeOfDay } from '../i18n/format.ts'
import { words } from '../i18n/words.ts'
import { EnrolmentGate } from '../own-account/EnrolmentGate.tsx'
import { RaidBanner, RaidSwitch } from '../raid/Raid.tsx'
import { LogIn } from '../session/LogIn.tsx'
import { Brand } from '../ui/Brand.tsx'
import { LanguageSwitch } from '../ui/LanguageSwitch.tsx'
import { Loaded } from '../ui/Loaded.tsx'
import { pages } from './pages.ts'
import { Troubles } from './Troubles.tsx'
import { t } from './text.ts'

function Links({ group, onChosen }: { group: keyof typeof pages; onChosen: () => void }) {
  const may = useMay()
  const title = t(`groups.${group}`)
  return (
    <div role="group" aria-label={title}>
      <Text size="xs" fw={700} c="dimmed" px="sm" pt="xs" pb={2} aria-hidden>
        {title}
      </Text>
      {pages[group].map(({ path, link }) => {
        if (!link || !may({ access: link.access ?? 'viewer' })) return null
        const { label, Icon, Count } = link
        return (
          <NavLink
            key={path}
            component={Link}
            to={path}
            py={5}
            activeOptions={{ exact: path === '/', includeSearch: false }}
            label={label}
            leftSection={<Icon size={18} aria-hidden />}
            rightSection={Count && <Count />}
            onClick={onChosen}
          />
        )
      })}
    </div>
  )
}

export function Shell() {
  const heardAt = useRef(0)
  // This polling is also the console's heartbeat.
  const session = useRead(sessionApi.read, {}, { every: pace.brisk, onSuccess: () => (heardAt.current = Date.now()) })
  const [menuOpen, menu] = useDisclosure()
  // A reload drops all that this login was shown.
  const logOut = useAction(sessionApi.logOut, () => location.reload())
  if (!session.data) return <Loaded query={session}>{() => null}</Loaded>
  const { staff, mustEnrol, demo } = session.data
  if (!staff) return <LogIn />

  const pagesOfStaff = (
    <AppShell
      header={{ height: 52 }}
      navbar={{ width: 210, breakpoint: 'sm', collapsed: { mobile: !menuOpen } }}
      padding="lg"
    >
      <AppShell.Header className="masthead" c="white" px="md" withBorder={false}>
        <Group h="100%" wrap="nowrap">
          <Burger
            opened={menuOpen}
            onClick={menu.toggle}
            hiddenFrom="sm"
            size="sm"
            color="white"
            aria-label={t('menu')}
          />
          <Brand />
          {demo && (
            <Badge color="yellow" size="lg" miw={0}>
              {t('demo')}
            </Badge>
          )}
          <Group ml="auto" flex="none">
            <RaidSwitch />
          </Group>
          <Text size="sm" visibleFrom="sm" truncate>
            <bdi>{staff.name}</bdi> · {words(`roles.${staff.role}`)}
          </Text>
        </Group>
      </AppShell.Header>
      <AppShell.Navbar p="xs" className="navigation">
        <AppShell.Section grow style={{ overflowY: 'auto' }}>
          {(['moderation', 'club', 'server'] as const).map((group) => (
            <Links key={group} group={group} onChosen={menu.close} />
          ))}
          <NavLink
            py={5}
            href={`${basePath}/api/docs`}
            label={t('api')}
            leftSection={<IconApi size={18} aria-hidden />}
          />
        </AppShell.Section>
        <LanguageSwitch />
        <Button
          mt="xs"
          size="xs"
          variant="default"
          leftSection={<IconLogout size={16} aria-hidden />}
          onClick={() => logOut.send({})}
        >
          {t('logOut')}
        </Button>
      </AppShell.Navbar>
      <AppShell.Main>
        {session.error && (
          <Alert
            color="red"
            variant="filled"
            mb="md"
            pos="sticky"
            top={60}
            style={{ zIndex: 50 }}
            icon={<IconWifiOff aria-hidden />}
          >
            {session.error.detail ? explain(session.error) : t('down', { since: timeOfDay(heardAt.current) })}
          </Alert>
        )}
        <RaidBanner />
        <Troubles />
        <Outlet />
      </AppShell.Main>
    </AppShell>
  )
  return (
    <EnrolmentGate mustEnrol={mustEnrol} logOut={() => logOut.send({})}>
      {pagesOfStaff}
    </EnrolmentGate>
  )
}
