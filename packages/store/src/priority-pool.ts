import pg, { type PoolClient, type PoolConfig, type QueryConfig, type QueryResultRow } from 'pg'
import { BoundedQueue, type Bounds, Busy } from './bounded-queue.ts'

type Callback = (error: Error | undefined, client: PoolClient | undefined, release: PoolClient['release']) => void

const noConnection = 'No connection to the database came free in time'

/** A pool whose users take turns in a queue of its own, so that `queryFirst` can pass them all. */
export class PriorityPool extends pg.Pool {
  readonly turns: BoundedQueue

  constructor(config: PoolConfig, others: Bounds) {
    super(config)
    this.turns = new BoundedQueue(others)
  }

  override connect(): Promise<PoolClient>
  override connect(callback: Callback): void
  override connect(callback?: Callback): Promise<PoolClient> | undefined {
    const connecting = this.connectInTurn()
    if (!callback) return connecting
    connecting.then(
      (client) => callback(undefined, client, (error) => client.release(error)),
      (error: Error) => callback(error, undefined, () => {}),
    )
    return undefined
  }

  /** Waits at most for the one query or transaction that holds the connection. */
  async queryFirst<Row extends QueryResultRow>(query: QueryConfig): Promise<Row[]> {
    const client = await super.connect()
    try {
      const { rows } = await client.query<Row>(query)
      client.release()
      return rows
    } catch (error) {
      client.release(true)
      throw error
    }
  }

  private connectInTurn(): Promise<PoolClient> {
    return new Promise((resolve, reject) => {
      const turn = async () => {
        const client = await super.connect()
        const release = client.release.bind(client)
        await new Promise<void>((endTurn) => {
          client.release = (error) => {
            release(error)
            endTurn()
          }
          resolve(client)
        })
      }
      // Not `Busy`: the query's request may already have changed something.
      this.turns.run(turn).catch((error: Error) => reject(error instanceof Busy ? new Error(noConnection) : error))
    })
  }
}
