import type { PushMessage } from '@seatkeeper/api/push'

declare const self: ServiceWorkerGlobalScope

const texts: Record<PushMessage['language'], Record<PushMessage['kind'], [title: string, body: string]>> = {
  en: {
    turn: ['It’s your turn', 'The table is waiting for you.'],
    seat_at_risk: ['You are about to lose your seat', 'Come back now to keep it.'],
    tournament_called: ['Your tournament is called', 'Come to your table.'],
    check_in: ['Check-in is open', 'Check in to be seated.'],
  },
  'zh-Hans': {
    turn: ['轮到你了', '大家都在等你。'],
    seat_at_risk: ['你的座位即将失去', '现在回来就能保住座位。'],
    tournament_called: ['你的锦标赛即将开局', '请回到你的牌桌。'],
    check_in: ['签到开始了', '签到后才能入座。'],
  },
}

/** Each takes the place of the last. */
export function showAlert(message: PushMessage): Promise<void> {
  const [title, advice] = texts[message.language][message.kind]
  const body = 'tournament' in message ? `${message.tournament}\n${advice}` : advice
  const options = { body, lang: message.language, icon: 'icon-192.png', tag: 'seat', renotify: true }
  return self.registration.showNotification(title, options)
}

/** A page that is open is brought forward, since a new one would take the seat from it. */
export async function openClub(): Promise<unknown> {
  const { scope } = self.registration
  const pages = await self.clients.matchAll({ type: 'window' })
  const page = pages.find(({ url }) => !url.startsWith(`${scope}admin`))
  return page ? page.focus() : self.clients.openWindow(scope)
}
