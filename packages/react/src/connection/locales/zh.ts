import type { Translation } from '../../text/texts.ts'
import type { en } from './en.ts'

export const zh: Translation<typeof en> = {
  lost: '连接已断开',
  connecting: '正在连接…',
  held: '座位已为你保留。离开满 {{after}} 后，代打会替你出牌。',
  waitsForYou: '这场比赛会等你回来。',
  heldAlone: '离开满 {{after}} 后，代打会替你出牌，之后比赛会等你回来。',
  wasPaused: '最后一次收到消息时，牌局处于暂停状态。暂停期间不计时。',
  noCookies: 'Cookie 已被禁用',
  noCookiesHint: 'Seatkeeper 需要一个 Cookie 来识别座位的主人。请允许本站使用 Cookie，然后重新加载。',
  heldWaiting: '座位会为你保留一小会儿。',
  overdue: '座位也许仍为你保留着，要连上服务器后才能知道。',
  nothingHeld: '正在重新连接服务器。',
  serverClosed: '服务器关闭了连接，通常是为了重启。这不会算在你头上。',
  timeLeft: '剩余返回时间',
  progress: '重连进度',
  stage: { connecting: '正在连接', restoring: '恢复座位', syncing: '同步牌局' },
  attempt: '第 {{attempt}} 次尝试',
  nextAttempt: '第 {{attempt}} 次尝试 · {{seconds}} 秒后重试',
  reconnectNow: '立即重连',
  stalled: '服务器暂时无法保存出牌。所有计时已停止，不会丢失任何内容。',
  reload: '刷新',
  failed: {
    network: '无法重新连接',
    outdated_client: 'Seatkeeper 已更新',
    unauthenticated: '登录已失效',
    suspended: '你的账号已被停用',
  },
  failedHint: {
    network: '连不上服务器，请检查网络。本页会继续重试。',
    outdated_client: '请刷新页面后继续，你的座位会保留。',
    unauthenticated: '请刷新页面，以游客身份继续或重新登录。',
    suspended: '管理员停用了你的账号，暂时不能游戏。',
  },
  tryAgain: '重试',
  backToLobby: '返回大厅',
}
