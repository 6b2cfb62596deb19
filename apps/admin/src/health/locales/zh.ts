import type { Translation } from '@seatkeeper/react/text'
import type { en } from './en.ts'

const finding = (says: string, remedy = '') => ({ says, remedy })

const backUpNow = '在管理后台点“立即备份”，或运行“seatkeeper backup”。请保持 backups.scheduled 开启。'

export const zh: Translation<typeof en> = {
  title: '运行状况',
  tabs: { checks: '检查', backups: '备份', webhooks: 'Webhook' },
  again: '重新检查',
  allWell: '没有发现问题。',
  troubles_other: '有 {{count}} 项需要处理。',
  remedy: '怎么办：',
  levels: { failure: '故障', warning: '警告', note: '提示', ok: '正常' },
  checks: {
    server: '服务器',
    address: '公开地址',
    proxy: '代理',
    websocket: 'WebSocket',
    disk: '磁盘',
    clock: '时钟',
    backup: '备份',
    key: '密钥',
  },
  findings: {
    server_answers: finding('服务器在 {{url}} 正常响应。'),
    server_down: finding(
      '{{url}} 没有服务器响应（{{reason}}），因此没有检查公开地址、代理、WebSocket 和时钟。',
      '请启动服务器。如果它已在运行，请给此命令相同的 DATA_DIR、DATABASE_URL、HOST 和 PORT。',
    ),
    server_refuses: finding(
      '{{url}} 上的程序不接受这里的密钥。',
      '请以服务器的用户身份运行，并使用相同的 DATA_DIR 和 SECRET。',
    ),
    server_fails: finding('{{url}} 上的程序自身出错（{{status}}）。', '请查看服务器日志，其中有原因。'),
    server_is_another: finding(
      '{{url}} 上的程序返回了 {{status}}，没有给出检查结果。它是别的程序，或是较旧的版本。',
      '请给此命令服务器自己的 HOST 和 PORT，而不是代理的。升级之后，请重启服务器。',
    ),
    server_without_database: finding(
      '服务器在运行，但数据库没有响应，所有牌桌都在等待。',
      '请为数据库的磁盘腾出空间，或启动 PostgreSQL。之后牌局会自动继续。',
    ),
    address_works: finding('{{url}} 指向本俱乐部。'),
    address_unset: finding(
      '没有设置 PUBLIC_URL，因此没有从外部试连。',
      '如果玩家通过代理或域名访问，请把 PUBLIC_URL 设为他们打开的地址。',
    ),
    address_unset_behind_proxy: finding(
      '你是通过代理访问的，但没有设置 PUBLIC_URL，服务器给出的链接会有误。',
      '请把 PUBLIC_URL 设为玩家打开的地址，例如 {{origin}}，然后重启。',
    ),
    address_unreachable: finding(
      '服务器连不上 {{url}}（{{reason}}）。',
      '请检查 PUBLIC_URL、域名的 DNS 记录和证书，并确认代理在运行。',
    ),
    address_unreachable_from_inside: finding(
      '你的浏览器能连上 {{url}}，但服务器不能（{{reason}}）。',
      '在容器里或家用路由器后面，这很常见。如果原因与证书有关，请续期或补全证书。',
    ),
    address_leads_elsewhere: finding(
      '{{url}} 没有指向本俱乐部：它返回了 {{status}}。',
      '请更正 PUBLIC_URL（包括 https 和路径），或让代理指向本服务器的端口。',
    ),
    address_differs: finding(
      '你打开的是 {{origin}}，而 PUBLIC_URL 是 {{url}}。',
      '如果玩家打开的地址和你相同，请把 PUBLIC_URL 改成它，然后重启。',
    ),
    proxy_works: finding('代理会转发每位玩家的地址，服务器也采信它。'),
    proxy_absent: finding('没有发现代理。'),
    proxy_untrusted: finding(
      '位于 {{peer}} 的代理不受信任，所有玩家都共用它的地址和限额。',
      '请在设置文件中加入“trustProxy: {{peer}}”，然后重启。',
    ),
    proxy_hides_addresses: finding(
      '代理没有发送 X-Forwarded-For，所有玩家都共用地址 {{peer}} 和它的限额。',
      '在 nginx 中加入“proxy_set_header X-Forwarded-For $remote_addr;”。',
    ),
    proxy_suspected: finding(
      '{{peer}} 上有程序在中转连接，但没有发送 X-Forwarded-For。',
      '如果它是代理，请让它发送该请求头，并把它写入 trustProxy。家用路由器无需处理。',
    ),
    proxy_passes_forgery: finding(
      '访客可以冒用任意地址，从而绕过所有按地址的限额。',
      'trustProxy 中只写代理本身，并让代理覆盖 X-Forwarded-For。nginx 的写法：“proxy_set_header X-Forwarded-For $remote_addr;”。',
    ),
    proxy_anyone_trusted: finding(
      'trustProxy 为 true，而端口开放在 {{host}} 上，任何能连上的人都可以冒用任意地址。',
      '请在 trustProxy 中写明代理的地址，或把 HOST 设为 127.0.0.1。',
    ),
    proxy_changes_host: finding(
      '代理把 Host 请求头换成了 {{host}}，因此从 PUBLIC_URL 以外的地址打开的页面会被拒绝。',
      '在 nginx 中加入“proxy_set_header Host $http_host;”。',
    ),
    websocket_works: finding('{{url}} 的 WebSocket 畅通。'),
    websocket_blocked: finding(
      '{{url}} 的 WebSocket 不通。玩家会改用轮询，速度更慢，服务器负担也更重。',
      '在 nginx 中加入“proxy_http_version 1.1; proxy_set_header Upgrade $http_upgrade; proxy_set_header Connection $http_connection;”。',
    ),
    disk_has_room: finding('{{folder}} 还有 {{free}} MB 可用。'),
    disk_nearly_full: finding(
      '{{folder}} 只剩 {{free}} MB。用完之后，所有牌桌都会停下。',
      '请删除或移走其他文件，或缩短 retention.journals。',
    ),
    disk_too_small_for_backup: finding(
      '制作并校验备份需要 {{needed}} MB 可用空间，而 {{folder}} 只有 {{free}} MB。',
      '请腾出空间，或把 backups.folder 设到另一块磁盘上。',
    ),
    clock_agrees: finding('服务器与数据库的时钟一致。'),
    clock_agrees_with_browser: finding('服务器与此浏览器的时钟一致。'),
    clock_not_compared: finding(
      '内嵌数据库用的就是服务器的时钟，无从比较。',
      '请打开管理后台的“运行状况”，它会与浏览器的时钟比较。',
    ),
    clock_differs_from_database: finding(
      '服务器与数据库的时钟相差 {{seconds}} 秒。',
      '请在两台机器上开启时间同步：“timedatectl set-ntp true”。',
    ),
    clock_differs_from_browser: finding(
      '服务器与此浏览器的时钟相差 {{seconds}} 秒。',
      '如果本设备的时间准确，请在服务器上开启时间同步：“timedatectl set-ntp true”。',
    ),
    backup_recent: finding('上次备份距今 {{hours}} 小时。'),
    backup_awaited: finding(
      '还没有备份。服务器运行满 {{minutes}} 分钟后会进行第一次备份。',
      '不想等的话，可在管理后台点“立即备份”，或运行“seatkeeper backup”。',
    ),
    backup_left_to_host: finding(
      'Seatkeeper 默认不备份 PostgreSQL，也看不到你自己的备份。',
      '如果你没有另做备份，请在设置文件中加入“backups: { scheduled: true }”。',
    ),
    backup_none: finding('没有任何备份。', backUpNow),
    backup_old: finding('上次备份距今已有 {{hours}} 小时。', backUpNow),
    backup_gone: finding(
      '最近一次备份已不在 {{file}}。',
      '除非你已把它移到安全的地方，否则请在管理后台点“立即备份”，或运行“seatkeeper backup”。',
    ),
    backup_failed: finding('最近一次备份失败：{{reason}}', '解决问题后，在管理后台点“立即备份”。'),
    key_needs_copy: finding(
      '备份里不含密钥，而没有密钥就无法恢复任何备份。',
      '请在另一台机器上保存一份 {{source}}，并与备份分开存放。',
    ),
    key_exposed: finding(
      '本机的其他用户可以访问 {{file}}（权限 {{mode}}）。读到它的人就能创建超级管理员。',
      '请运行“chmod 600 {{file}}”。',
    ),
    key_missing: finding(
      '{{file}} 处没有密钥。没有它，现有数据无法打开或恢复。',
      '请放回你保存的副本，或使用与服务器相同的 DATA_DIR 或 SECRET。新俱乐部会在首次启动时生成密钥。',
    ),
  },
}
