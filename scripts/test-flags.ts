/** Optimising the embedded database's WebAssembly doubles the cost of a start, and no test runs long enough to gain. */
export const workerFlags = ['--liftoff-only']

/** A test's server does not live to repay optimising its scripts either, or growing its heap step by step. */
export const serverFlags = [...workerFlags, '--no-opt', '--no-maglev', '--min-semi-space-size=16']

/** A test's page, too, closes before optimised scripts would repay the work. */
export const browserFlags = ['--js-flags=--no-maglev --no-turbofan']
