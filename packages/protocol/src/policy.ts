import * as z from 'zod'
import { botLevel, count, type Duration } from './values.ts'

const second = 1000
const minute = 60 * second
const hour = 60 * minute

/**
 * The policy's shape and defaults. The settings file writes durations as text and the wire as milliseconds,
 * so the caller supplies the schema that reads one.
 */
export function policyShape(duration: z.ZodType<Duration>) {
  const positive = duration.refine((ms) => ms > 0, 'must be longer than zero')
  const section = <Shape extends Record<string, z.ZodDefault | z.ZodPrefault>>(shape: Shape) => {
    const object = z.strictObject(shape)
    return object.prefault({} as z.input<typeof object>)
  }
  const limits = (decision: number, disconnection: number, total: number) => ({
    decision: positive.default(decision * second),
    disconnection: positive.default(disconnection * second),
    total: positive.default(total * second),
  })
  const cost = (deduction: number, ban: Duration, banScales: boolean) => ({
    deduction: count.default(deduction),
    ban: duration.default(ban),
    banScales: z.boolean().default(banScales),
  })

  return {
    heartbeat: section({
      interval: positive.default(5 * second),
      timeout: positive.default(10 * second),
      commandTimeout: positive.default(2.5 * second),
    }),
    reconnect: section({
      ladder: z.array(positive).default([1, 2, 5, 10, 20].map((seconds) => seconds * second)),
      seatedEvery: positive.default(2 * second),
      overlayAfter: duration.default(1.5 * second),
    }),
    presence: section({
      shownAfter: duration.default(3 * second),
      backgroundAllowance: duration.default(5 * minute),
      latencyAllowance: duration.default(second),
    }),
    standIn: section({
      after: duration.default(5 * second),
      think: duration.default(900),
      level: botLevel.default('intermediate'),
    }),
    modes: section({
      casual: section({ ...limits(30, 120, 300), ...cost(0, 0, false) }),
      ranked: section({ ...limits(20, 60, 180), ...cost(50, 5 * minute, true) }),
      tournament: section({ ...limits(15, 30, 60), ...cost(100, 24 * hour, false) }),
    }),
    table: section({
      nextHand: duration.default(10 * second),
      pause: positive.default(10 * minute),
      waitingSeat: positive.default(30 * second),
      waitingRoom: positive.default(30 * minute),
      aloneInMemory: positive.default(10 * minute),
      aloneKept: positive.default(7 * 24 * hour),
    }),
    faults: section({
      stall: positive.default(2 * second),
      standInWait: duration.default(15 * second),
      togetherWithin: duration.default(6 * second),
      togetherAtLeast: z.int().min(2).default(2),
      nodeOutageAtLeast: z.int().min(2).default(4),
      setAsideFor: positive.default(5 * minute),
    }),
    penalties: section({
      window: positive.default(7 * 24 * hour),
      /** A level applies from `from` earlier abandons on. */
      levels: z
        .array(z.strictObject({ from: count, multiplier: count }))
        .refine((levels) => levels[0]?.from === 0, 'the first level must have from: 0')
        .refine(
          (levels) => levels.every((level, index) => level.from > (levels[index - 1]?.from ?? -1)),
          'each level must start after the one before it',
        )
        .default([
          { from: 0, multiplier: 1 },
          { from: 1, multiplier: 1 },
          { from: 3, multiplier: 2 },
          { from: 5, multiplier: 5 },
        ]),
    }),
    rating: section({
      start: count.default(1500),
      floor: count.default(0),
      /** The most that one match can move a rating. */
      k: z.int().min(1).default(32),
    }),
  }
}

export const policy = z.object(policyShape(count))
export type Policy = z.infer<typeof policy>
export const defaultPolicy: Policy = policy.parse({})

/** The part of the policy that the client acts on. */
export const timing = policy.pick({ heartbeat: true, reconnect: true })
export type Timing = z.infer<typeof timing>
