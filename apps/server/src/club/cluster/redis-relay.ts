import type { Topic } from '@seatkeeper/api'
import type { SharedRedis } from '../../platform/database/redis.ts'
import type { Delivery, Notifier } from '../notices/notifier.ts'
import type { Topics } from '../notices/topics.ts'

type Message = { from: string } & ({ delivery: Delivery } | { changed: Topic })

const ignore = () => {}

/** Each account has a channel, to which only the nodes that it is connected to listen. */
export function relayThroughRedis(
  node: string,
  notifier: Notifier,
  topics: Topics,
  { client, subscriber, prefix }: SharedRedis,
): void {
  const channelOf = (account: string | null) => (account === null ? `${prefix}:all` : `${prefix}:account:${account}`)
  const publish = (account: string | null, message: Message) =>
    void client.publish(channelOf(account), JSON.stringify(message)).catch(ignore)

  notifier.relay = {
    send: (delivery) => publish('close' in delivery ? delivery.close.account : delivery.to, { from: node, delivery }),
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
    if ('delivery' in message) notifier.deliver(message.delivery)
    else topics.expire(message.changed)
  })
}
