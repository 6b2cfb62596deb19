/** Optimising the embedded database's WebAssembly doubles the cost of a start, and no test runs long enough to gain. */
export const workerFlags = ['--liftoff-only']

/** A test's server does not live to repay optimising its scripts either, or growing its heap step by step. */
export const serverFlags = [...workerFlags, '--no-opt', '--min-semi-space-size=16']
