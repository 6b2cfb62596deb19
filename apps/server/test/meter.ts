import pg from 'pg'
import { vi } from 'vitest'

/** Every statement that this process sends while `work` runs, with the number of rows that it gave or changed. */
export async function metered(work: () => Promise<unknown>) {
  const statements: { text: string; rows: number }[] = []
  const query = Reflect.get(pg.Client.prototype, 'query')
  const spy = vi.spyOn(pg.Client.prototype, 'query').mockImplementation(function (this: pg.Client, sql, ...rest) {
    const note = (result) => statements.push({ text: sql.text ?? sql, rows: result?.rowCount ?? 0 })
    const callback = rest.find((argument) => typeof argument === 'function')
    if (!callback) return query.call(this, sql, ...rest).then((result) => note(result) && result)
    const noting = (error, result) => note(result) && callback(error, result)
    return query.call(this, sql, ...rest.map((argument) => (argument === callback ? noting : argument)))
  })
  await work().finally(() => spy.mockRestore())
  const matching = (pattern: RegExp) => statements.filter(({ text }) => pattern.test(text))
  return {
    count: (pattern: RegExp) => matching(pattern).length,
    rows: (pattern: RegExp) => matching(pattern).reduce((sum, { rows }) => sum + rows, 0),
    mostRows: (pattern: RegExp) => Math.max(...matching(pattern).map(({ rows }) => rows)),
  }
}
