// Which way imports may run. `npm run check` fails on any other.

/** What each package may stand on, besides itself. */
const standsOn = {
  protocol: [],
  table: ['protocol'],
  host: ['protocol', 'table'],
  store: ['protocol', 'table', 'host'],
  gateway: ['protocol', 'table', 'host', 'store'],
  client: ['protocol'],
  react: ['protocol', 'table', 'client'],
  cards: ['table', 'react'],
  testkit: ['protocol', 'table', 'host', 'client'],
  api: ['protocol', 'table', 'client', 'testkit'],
}

const server = '^apps/server/src'
const source = '^(apps/[^/]+/src|packages/[^/]+/src|games/[^/]+/(rules|bots|ui))/'

const forbid = (name, from, to, more) => ({ name, severity: 'error', from, to, ...more })

export default {
  forbidden: [
    forbid('cycle-of-files', { path: source }, { circular: true }),
    forbid('cycle-of-folders', { path: '^apps/[^/]+/src/.' }, { circular: true }, { scope: 'folder' }),
    forbid('unresolved', { path: source }, { couldNotResolve: true }),

    ...Object.entries(standsOn).map(([name, below]) =>
      forbid(
        `${name}-climbs`,
        { path: `^packages/${name}/src` },
        { path: '^packages/', pathNot: `^packages/(${[name, ...below].join('|')})/` },
      ),
    ),
    forbid('kit-knows-a-game', { path: '^packages/' }, { path: '^games/' }),
    forbid('game-knows-the-club', { path: '^games/' }, { path: '^packages/api/' }),
    forbid('game-outside-a-registry', { path: '^apps/[^/]+/src', pathNot: '/registry[.]ts$' }, { path: '^games/' }),
    forbid('imports-an-app', { path: '^((?:apps|packages|games)/[^/]+)/' }, { path: '^apps/', pathNot: '^$1/' }),

    forbid('platform-climbs', { path: `${server}/platform/` }, { path: `${server}/(?!platform/)` }),
    forbid('club-climbs', { path: `${server}/club/` }, { path: `${server}/(?!platform/|club/)` }),
    forbid('feature-climbs', { path: `${server}/features/` }, { path: `${server}/[^/]+$` }),
    forbid(
      'feature-imports-a-feature',
      { path: `${server}/features/([^/]+)/` },
      { path: `${server}/features/`, pathNot: `${server}/features/$1/` },
    ),

    forbid(
      'pure-code-does-io',
      { path: '^(packages/(protocol|table|host)/src|games/[^/]+/(rules|bots))/' },
      { pathNot: ['^(packages|games)/', '/zod/'] },
    ),
    forbid('rules-know-their-screen', { path: '^games/[^/]+/(rules|bots)/' }, { path: '/(ui|react)/' }),
    forbid(
      'client-needs-node-or-react',
      { path: '^packages/client/src' },
      { pathNot: ['^packages/', '/(zod|socket[.]io-client|engine[.]io-parser)/'] },
    ),
  ],
  options: {
    tsPreCompilationDeps: true,
    doNotFollow: { path: 'node_modules' },
    exclude: { path: '^[^/]+/[^/]+/(test|node_modules|public)/|/generated/|[.]config[.]ts$' },
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'types', 'default'] },
  },
}
