import { randomInt, randomUUID } from 'node:crypto'
import { patiently, type Topic } from '@seatkeeper/api'
import { me } from '@seatkeeper/api/accounts'
import { remotePlayer } from '@seatkeeper/api/headless'
import { readsOf, type Screen } from '@seatkeeper/e2e/page-reads'
import { type Hearts, heartsView } from '@seatkeeper/hearts/rules'
import { comeBackAfter, type Duration, isRefusal, type Notice, type Request } from '@seatkeeper/protocol'
import type { HeadlessPlayer } from '@seatkeeper/testkit'
import { anyLegalMove } from '../table.ts'
import { send } from './send.ts'

/** What became of the requests of all pages in this process. */
export const requests = { made: 0, pending: 0, refused: 0, lost: [] as string[] }

const longestWait = 180_000

const topicsOf = ({ kind }: Screen): Topic[] =>
  kind === 'lobby' ? ['lobby', 'tables'] : kind === 'tournament' ? ['tournaments'] : []

const lose = (request: string, why: unknown) => requests.lost.push(`${request}: ${JSON.stringify(why)}`)

async function counted<Answer>(request: () => Promise<Answer>): Promise<Answer> {
  requests.made++
  requests.pending++
  return request().finally(() => requests.pending--)
}

/** The players' app with nothing drawn: the real client, and the requests that each screen makes. */
export class Page {
  readonly credentials = { name: `P ${randomUUID().slice(0, 13)}`, password: randomUUID() }
  /** The tournament that it has entered, whose page it shows whenever it has no seat. */
  tournament: string | undefined
  private running: HeadlessPlayer<Hearts> | undefined
  private screen: Screen = { kind: 'lobby' }
  private cookie = ''
  private changes = 0

  constructor(private readonly url: string) {}

  get player(): HeadlessPlayer<Hearts> {
    if (!this.running) throw new Error('The page has no account')
    return this.running
  }

  get isSeated(): boolean {
    const { state, place } = this.player.snapshot
    return state === 'connected' && place.kind === 'seat'
  }

  /** Undefined if it was refused or lost. */
  call(method: 'GET' | 'POST', path: string, body?: object): Promise<unknown> {
    return counted(async () => {
      try {
        const { status, headers, answer } = await patiently(
          () => send(method, this.url + path, this.cookie, body),
          (sent) => (sent.status === 503 ? 1000 * Number(sent.headers['retry-after']) : undefined),
        )
        this.cookie = headers['set-cookie']?.[0]?.split(';')[0] ?? this.cookie
        // Only the demo has `/api/demo`.
        if (status === 200 || status === 404) return answer
        if (headers['retry-after']) requests.refused++
        else lose(path, answer)
      } catch (error) {
        lose(path, String(error))
      }
      return undefined
    })
  }

  async ask(request: Request): Promise<void> {
    const isBusy = (reply: object) => isRefusal(reply) && reply.detail === 'busy'
    const askOnce = () => this.player.client.request(request)
    const reply = await counted(() => patiently(askOnce, (answer) => (isBusy(answer) ? comeBackAfter : undefined)))
    if (!isRefusal(reply)) return
    if (isBusy(reply) || reply.refused === 'server_full') requests.refused++
    else lose(request.type, reply)
  }

  /** Arrives in the lobby as a guest, or after registering or logging in. */
  async enter(by?: 'register' | 'login'): Promise<void> {
    if (by) await this.call('POST', `/api/${by}`, this.credentials)
    const account = me.parse(await this.call('POST', '/api/session'))
    this.running?.close()
    const options = { game: heartsView, choose: anyLegalMove, recordsEvents: false }
    this.running = remotePlayer<Hearts>(this.url, { me: account, cookie: this.cookie }, options)
    this.running.client.subscribe(() => this.followPlace())
    this.running.client.on((event) => {
      if (event.type === 'reconnected') void this.readInTurn()
      if (event.type === 'notice') this.notified(event.notice)
    })
    await Promise.all([this.read(), this.running.until(({ state }) => state === 'connected', longestWait)])
    await this.subscribe()
  }

  /** Opens a table's page, and resolves with its onlooker's client once the table is drawn. */
  async watch(table: string): Promise<HeadlessPlayer<Hearts>> {
    await this.show({ kind: 'watch' })
    const onlooker = this.player.openTab({ watch: table })
    await onlooker.until(({ place }) => place.kind === 'onlooker', longestWait)
    return onlooker
  }

  async logOut(): Promise<void> {
    this.cookie = ''
    await this.enter()
  }

  /** Takes its turns, thinking about this long. */
  play(think: Duration): void {
    this.player.playOn(() => think / 2 + randomInt(think))
  }

  async show(screen: Screen): Promise<void> {
    const [former, before] = [this.screen, readsOf(this.screen)]
    this.screen = screen
    if (topicsOf(former).length > 0) void this.ask({ type: 'subscribe', topic: null })
    await this.read((path) => !before.includes(path))
    if (this.screen === screen) await this.subscribe()
  }

  private async subscribe(): Promise<void> {
    const topics = topicsOf(this.screen)
    if (topics.length === 0) return
    await this.ask({ type: 'subscribe', topic: topics })
    await Promise.all(topics.map((topic) => this.readUnder(`/api/${topic}`)))
  }

  readUnder(prefix: string): Promise<void> {
    return this.read((path) => path.startsWith(prefix))
  }

  private async read(isWanted = (_path: string) => true): Promise<void> {
    const call = this.tournament ? [`/api/tournaments/${this.tournament}/entry`] : []
    const paths = [...new Set([...readsOf(this.screen), ...call])].filter(isWanted)
    await Promise.all(paths.map((path) => this.call('GET', path)))
  }

  private readInTurn(): Promise<void> {
    return counted(async () => {
      await this.call('POST', '/api/session')
      for (const path of readsOf(this.screen)) await this.call('GET', path)
    })
  }

  private readAccountAgain(): Promise<void> {
    return counted(async () => {
      await this.call('POST', '/api/session')
      await this.read()
    })
  }

  private notified(notice: Notice): void {
    if (notice.type === 'account_changed') void this.readAccountAgain()
    if (notice.type === 'tournament_changed') this.followChange()
    if (notice.type === 'changed' && notice.path === '/api/tournaments') this.followChange()
    if (notice.type === 'changed' && notice.path === '/api/tables') void this.readUnder('/api/tables?')
  }

  /** One read at a time, and one more if a notice comes meanwhile. */
  private followChange(): void {
    if (this.changes++ > 0) return
    void this.readUnder('/api/tournaments').then(() => {
      const hasChangedAgain = this.changes > 1
      this.changes = 0
      if (hasChangedAgain) this.followChange()
    })
  }

  private followPlace(): void {
    const { player, screen, tournament } = this
    const { place } = player.snapshot
    if (place.kind === 'seat' && screen.kind !== 'table') void this.show({ kind: 'table', table: place.table })
    if (place.kind === 'seat' || screen.kind !== 'table') return
    if (tournament) void this.call('GET', `/api/matches/${screen.table}/ratings`)
    void this.show(tournament ? { kind: 'tournament', tournament } : { kind: 'lobby' })
    queueMicrotask(() => player.client.toLobby())
  }
}
