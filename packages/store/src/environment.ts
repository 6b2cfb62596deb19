/** Where the data is, under the names of the variables that say so. Errors name them. */
export interface StoreEnvironment {
  /** Holds the key, and the embedded database unless there is a `DATABASE_URL`. */
  DATA_DIR: string
  DATABASE_URL?: string
  SECRET?: string
}

/** A pino logger is one, and so is `console`. */
export type StoreLog = Record<'info' | 'warn' | 'error', (details: object | string, message?: string) => void>
