import { Alert, AppShell, Badge, Burger, Button, Group, NavLink, Text } from '@mantine/core'
import { useDisclosure } from '@mantine/hooks'
import { sessionApi } from '@seatkeeper/protocol/admin'
import { IconApi, IconLogout, IconWifiOff } from '@tabler/icons-react'
import { Link, Outlet } from '@tanstack/react-router'
import { Refused } from '../api/call.ts'
import { useAction } from '../api/queries.ts'
import { timeOfDay } from '../i18n/format.ts'
import { words } from '../i18n/words.ts'
import { LogIn } from '../session/LogIn.tsx'
import { useMay, useSession } from '../session/session.ts'
import { Loaded } from '../ui/Loaded.tsx'
import { Brand } from './Brand.tsx'
import { basePath } from './base-path.ts'
import { LanguageSwitch } from './LanguageSwitch.tsx'
import { pages } from './pages.ts'
import { Troubles } from './Troubles.tsx'
import { text } from './text.ts'

function Navigation({ onChosen }: { onChosen: () => void }) {
  const may = useMay()
  return pages.map(({ path, link }) => {
    if (!link || !may({ access: link.access ?? 'viewer' })) return null
    const { label, Icon, Count } = link
    return (
      <NavLink
        key={path}
        component={Link}
        to={path}
        activeOptions={{ exact: path === '/', includeSearch: false }}
        label={label}
        leftSection={<Icon size={18} aria-hidden />}
        rightSection={Count && <Count />}
        onClick={onChosen}
      />
    )
  })
}

export function Shell() {
  const session = useSession()
  const [menuOpen, menu] = useDisclosure()
  // A reload drops all that this login was shown.
  const logOut = useAction(sessionApi.logOut, () => location.reload())
  if (!session.data) return <Loaded query={session}>{() => null}</Loaded>
  const { staff, demo } = session.data
  if (!staff) return <LogIn />

  return (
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
            aria-label={text.menu}
          />
          <Brand />
          {demo && (
            <Badge color="yellow" size="lg" miw={0}>
              {text.demo}
            </Badge>
          )}
          <Text size="sm" ml="auto" visibleFrom="sm" truncate>
            <bdi>{staff.name}</bdi> · {words.roles[staff.role]}
          </Text>
        </Group>
      </AppShell.Header>
      <AppShell.Navbar p="xs" className="navigation">
        <AppShell.Section grow style={{ overflowY: 'auto' }}>
          <Navigation onChosen={menu.close} />
          <NavLink href={`${basePath}/api/docs`} label={text.api} leftSection={<IconApi size={18} aria-hidden />} />
        </AppShell.Section>
        <LanguageSwitch />
        <Button
          mt="xs"
          size="xs"
          variant="default"
          leftSection={<IconLogout size={16} aria-hidden />}
          onClick={() => logOut.mutate({})}
        >
          {text.logOut}
        </Button>
      </AppShell.Navbar>
      <AppShell.Main>
        {session.isError && (
          <Alert
            color="red"
            variant="filled"
            mb="md"
            pos="sticky"
            top={60}
            style={{ zIndex: 50 }}
            icon={<IconWifiOff aria-hidden />}
          >
            {session.error instanceof Refused && session.error.refusal.detail
              ? session.error.message
              : text.down(timeOfDay(session.dataUpdatedAt))}
          </Alert>
        )}
        <Troubles />
        <Outlet />
      </AppShell.Main>
    </AppShell>
  )
}
