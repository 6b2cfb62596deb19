import DataLoader from 'dataloader'
import PQueue from 'p-queue'

/**
 * Lets a crowd share its queries: those who ask while a batch runs make up the next. That one starts after they asked,
 * so nothing is stale. `load` answers in the order of its keys.
 */
export function batched<Key, Value>(load: (keys: Key[]) => Promise<Value[]>, most = 100): (key: Key) => Promise<Value> {
  const batches = new PQueue({ concurrency: 1 })
  const loader = new DataLoader<Key, Value>((keys) => batches.add(() => load([...keys])), {
    cache: false,
    maxBatchSize: most,
    batchScheduleFn: (dispatch) => void batches.onIdle().then(() => setImmediate(dispatch)),
  })
  return (key) => loader.load(key)
}

/** The same, for a query that finds any number of rows for each key. */
export function batchedRows<Row>(find: (keys: string[]) => Promise<Row[]>, keyOf: (row: Row) => string) {
  return batched(async (keys: string[]) => {
    const rows = await find([...new Set(keys)])
    return keys.map((key) => rows.filter((row) => keyOf(row) === key))
  })
}

export function inChunks<Item>(items: Item[], size: number): Item[][] {
  return Array.from({ length: Math.ceil(items.length / size) }, (_, at) => items.slice(at * size, (at + 1) * size))
}
