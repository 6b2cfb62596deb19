import type { Translation } from '@seatkeeper/react/text'
import type { en } from './en.ts'

export const zh: Translation<typeof en> = {
  title: '通知',
  offer: '要切到别处？轮到你出牌、座位即将失去或锦标赛开局时，这台设备可以提醒你。',
  on: '轮到你出牌、座位即将失去或锦标赛开局时，这台设备会提醒你。',
  blocked: '浏览器已禁止本站发送通知。你可以在网站设置里重新允许。',
  failed: '没能更改通知设置。浏览器的推送服务可能无法连接，或已被关闭。',
  turnOn: '提醒我',
  turnOff: '关闭通知',
  decline: '不用了',
}
