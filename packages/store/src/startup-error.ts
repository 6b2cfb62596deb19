/** Something that the operator can put right. It is shown as one line, without a stack. */
export class StartupError extends Error {
  /** `what` went wrong because of an error from the system or a library. */
  static from(what: string, cause: unknown): StartupError {
    if (cause instanceof StartupError) return cause
    const first: unknown = cause instanceof AggregateError ? cause.errors[0] : cause
    const reason = first instanceof Error ? first.message : String(first)
    return new StartupError(`${what}: ${reason.split('\n')[0]?.replace(/:$/, '')}`, { cause })
  }
}
