export type Check = 'server' | 'address' | 'proxy' | 'websocket' | 'disk' | 'clock' | 'backup' | 'key'

/** The worst is first. A note is something that no check can settle. */
export const findingLevels = ['failure', 'warning', 'note', 'ok'] as const
export type FindingLevel = (typeof findingLevels)[number]

const finding = (check: Check, level: FindingLevel, says: string, remedy = '') => ({ check, level, says, remedy })

/** All that a health check can find, with the English that the console and `seatkeeper doctor` share. */
export const findings = {
  server_answers: finding('server', 'ok', 'The server answers at {{url}}.'),
  server_down: finding(
    'server',
    'failure',
    'No server answers at {{url}} ({{reason}}), so the public address, the proxy, WebSocket and the clock were not checked.',
    'Start it. If it runs, give this command the same DATA_DIR, DATABASE_URL, HOST and PORT.',
  ),
  server_refuses: finding(
    'server',
    'failure',
    'What listens at {{url}} does not accept the key that is here.',
    'Run this as the server’s user, with the same DATA_DIR and SECRET.',
  ),
  server_fails: finding(
    'server',
    'failure',
    'What listens at {{url}} answered with an error of its own ({{status}}).',
    'Read the server’s log, which gives the cause.',
  ),
  server_is_another: finding(
    'server',
    'failure',
    'What listens at {{url}} answered {{status}}, with no findings. It is another program, or an older release.',
    'Give this command the server’s own HOST and PORT, and not a proxy’s. After an upgrade, restart the server.',
  ),
  server_without_database: finding(
    'server',
    'failure',
    'The server runs, but its database does not answer. Every table waits.',
    'Make room on the database’s disk, or start PostgreSQL. Play then goes on by itself.',
  ),

  address_works: finding('address', 'ok', '{{url}} leads to this club.'),
  address_unset: finding(
    'address',
    'note',
    'PUBLIC_URL is not set, so nothing was tried from outside.',
    'If players come by a proxy or a name, set PUBLIC_URL to the address that they open.',
  ),
  address_unset_behind_proxy: finding(
    'address',
    'warning',
    'You came through a proxy, and PUBLIC_URL is not set. Links that the server prints will be wrong.',
    'Set PUBLIC_URL to the address that players open, such as {{origin}}, and restart.',
  ),
  address_unreachable: finding(
    'address',
    'failure',
    '{{url}} cannot be reached from the server ({{reason}}).',
    'Check PUBLIC_URL, the name’s DNS record and certificate, and that the proxy runs.',
  ),
  address_unreachable_from_inside: finding(
    'address',
    'warning',
    'Your browser reaches {{url}}, but the server does not ({{reason}}).',
    'In a container or behind a home router this is usual. If the reason is about a certificate, renew or complete it.',
  ),
  address_leads_elsewhere: finding(
    'address',
    'failure',
    '{{url}} does not lead to this club: it answered {{status}}.',
    'Correct PUBLIC_URL, with its https and any path, or point the proxy at this server’s port.',
  ),
  address_differs: finding(
    'address',
    'warning',
    'You opened {{origin}}, but PUBLIC_URL is {{url}}.',
    'If players open the address that you did, set PUBLIC_URL to it, and restart.',
  ),

  proxy_works: finding('proxy', 'ok', 'The proxy passes each player’s address on, and the server believes it.'),
  proxy_absent: finding('proxy', 'ok', 'No proxy was seen.'),
  proxy_untrusted: finding(
    'proxy',
    'failure',
    'The proxy at {{peer}} is not trusted, so all players share its address, and its limits.',
    'Put "trustProxy: {{peer}}" in the settings file, and restart.',
  ),
  proxy_hides_addresses: finding(
    'proxy',
    'failure',
    'The proxy sends no X-Forwarded-For, so all players share the address {{peer}}, and its limits.',
    'In nginx, add "proxy_set_header X-Forwarded-For $remote_addr;".',
  ),
  proxy_suspected: finding(
    'proxy',
    'warning',
    'Something at {{peer}} relays connections and sends no X-Forwarded-For.',
    'If it is a proxy, have it send that header, and name it in trustProxy. A home router needs nothing.',
  ),
  proxy_passes_forgery: finding(
    'proxy',
    'failure',
    'A visitor can claim any address, and so escape every limit on addresses.',
    'Name only the proxy in trustProxy, and have it replace X-Forwarded-For. In nginx: "proxy_set_header X-Forwarded-For $remote_addr;".',
  ),
  proxy_anyone_trusted: finding(
    'proxy',
    'failure',
    'trustProxy is true and the port is open on {{host}}, so whoever reaches it can claim any address.',
    'Name the proxy’s own address in trustProxy, or set HOST to 127.0.0.1.',
  ),
  proxy_changes_host: finding(
    'proxy',
    'warning',
    'The proxy replaces the Host header with {{host}}, so a page opened by any address but PUBLIC_URL is refused.',
    'In nginx, add "proxy_set_header Host $http_host;".',
  ),

  websocket_works: finding('websocket', 'ok', 'WebSocket passes at {{url}}.'),
  websocket_blocked: finding(
    'websocket',
    'failure',
    'WebSocket does not pass at {{url}}. Players fall back to polling, which is slower and costs the server more.',
    'In nginx, add "proxy_http_version 1.1; proxy_set_header Upgrade $http_upgrade; proxy_set_header Connection $http_connection;".',
  ),

  disk_has_room: finding('disk', 'ok', '{{free}} MB is free in {{folder}}.'),
  disk_nearly_full: finding(
    'disk',
    'failure',
    'Only {{free}} MB is free in {{folder}}. When that is gone, every table stops.',
    'Delete or move other files, or shorten retention.journals.',
  ),
  disk_too_small_for_backup: finding(
    'disk',
    'warning',
    'A backup needs {{needed}} MB free while it is made and checked, and {{folder}} has {{free}} MB.',
    'Make room, or set backups.folder to a folder on another disk.',
  ),

  clock_agrees: finding('clock', 'ok', 'The server’s clock agrees with the database’s.'),
  clock_agrees_with_browser: finding('clock', 'ok', 'The server’s clock agrees with this browser’s.'),
  clock_not_compared: finding(
    'clock',
    'note',
    'The embedded database has the server’s own clock, so there is none to compare with.',
    'Open Health in the console, which compares it with your browser’s.',
  ),
  clock_differs_from_database: finding(
    'clock',
    'failure',
    'The server’s clock and the database’s are {{seconds}} s apart.',
    'Turn on time synchronisation on both machines: "timedatectl set-ntp true".',
  ),
  clock_differs_from_browser: finding(
    'clock',
    'warning',
    'The server’s clock and this browser’s are {{seconds}} s apart.',
    'If this device’s time is right, turn on time synchronisation on the server: "timedatectl set-ntp true".',
  ),

  backup_recent: finding('backup', 'ok', 'The last backup is {{hours}} h old.'),
  backup_awaited: finding(
    'backup',
    'note',
    'There is no backup yet. The first is made when the server has run for {{minutes}} min.',
    'To have one sooner, press "Back up now" in the console, or run "seatkeeper backup".',
  ),
  backup_left_to_host: finding(
    'backup',
    'note',
    'Seatkeeper does not back up PostgreSQL unless asked, and cannot see your own backups.',
    'If you make none, put "backups: { scheduled: true }" in the settings file.',
  ),
  backup_none: finding(
    'backup',
    'warning',
    'There is no backup.',
    'Press "Back up now" in the console, or run "seatkeeper backup". Leave backups.scheduled on.',
  ),
  backup_old: finding(
    'backup',
    'warning',
    'The last backup is {{hours}} h old.',
    'Press "Back up now" in the console, or run "seatkeeper backup". Leave backups.scheduled on.',
  ),
  backup_gone: finding(
    'backup',
    'warning',
    'The last backup is no longer at {{file}}.',
    'Unless you moved it to a safe place, press "Back up now" in the console, or run "seatkeeper backup".',
  ),
  backup_failed: finding(
    'backup',
    'failure',
    'The latest backup failed: {{reason}}',
    'Put that right, then press "Back up now" in the console.',
  ),

  key_needs_copy: finding(
    'key',
    'note',
    'No backup holds the key, and none can be restored without it.',
    'Keep a copy of {{source}} on another machine, apart from the backups.',
  ),
  key_exposed: finding(
    'key',
    'failure',
    'Other users of this machine have access to {{file}} (mode {{mode}}). Whoever reads it can make an admin.',
    'Run "chmod 600 {{file}}".',
  ),
  key_missing: finding(
    'key',
    'failure',
    'There is no key at {{file}}. Existing data cannot be opened or restored without it.',
    'Put your copy back, or set DATA_DIR or SECRET as for the server. A new club makes its key at the first start.',
  ),
}
export type FindingCode = keyof typeof findings
