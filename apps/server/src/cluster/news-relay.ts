import type { Topic } from '@seatkeeper/protocol'
import type { Core } from '../core.ts'
import type { News } from '../sockets/notifier.ts'
import type { SharedRedis } from './redis.ts'

type Message = { from: string } & ({ news: News } | { changed: Topic })

const ignore = () => {}

/** Each account has a channel, to which only the nodes that it is connected to listen. */
export function relayNews(node: string, { notifier, topics }: Core, { client, subscriber, prefix }: SharedRedis): void {
  const channelOf = (account: string | null) => (account === null ? `${prefix}:all` : `${prefix}:account:${account}`)
  const publish = (account: string | null, message: Message) =>
    void client.publish(channelOf(account), JSON.stringify(message)).catch(ignore)

  notifier.relay = {
    send: (news) => publish('close' in news ? news.close.account : news.to, { from: node, news }),
    listenFor: (account, isHere) =>
      void subscriber[isHere ? 'subscribe' : 'unsubscribe'](channelOf(account)).catch(ignore),
  }
  topics.relay = (changed) => publish(null, { from: node, changed })

  function subscribeAfresh(): void {
    const accounts = notifier.all().map(({ identity }) => identity.account)
    subscriber.subscribe(...[null, ...accounts].map(channelOf)).catch(ignore)
  }
  subscriber.on('ready', subscribeAfresh)
  subscribeAfresh()

  subscriber.on('message', (_channel, text) => {
    const message: Message = JSON.parse(text)
    if (message.from === node) return
    if ('news' in message) notifier.deliver(message.news)
    else topics.expire(message.changed)
  })
}
