import fc from 'fast-check'

// A run must give the same result twice. To try other cases, set PROPERTY_SEED to another number.
fc.configureGlobal({ seed: Number(process.env.PROPERTY_SEED ?? 1) })
