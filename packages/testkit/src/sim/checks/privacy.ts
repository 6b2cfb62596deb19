import type { GameTypes } from '@seatkeeper/table'
import { type Check, catchUpIn, type Evidence } from './check.ts'

/** An onlooker never gets the invite code, nor anything that happened while the host kept the table closed. */
export function privacy<G extends GameTypes>({ stage, chronicle }: Evidence<G>): Check<G> {
  const { code } = chronicle.setup
  return {
    sent({ account, watch }, message) {
      if (watch === undefined || code === null) return
      if (JSON.stringify(message).includes(code)) stage.fail('Secrets stay', `${account} was sent the invite code`)
      const isResult = 'place' in message && message.place.kind === 'result'
      const seq = message.type === 'step' ? message.seq : isResult ? chronicle.steps.length : catchUpIn(message)?.seq
      if (seq !== undefined && !chronicle.isOpenToOnlookers[seq]) {
        stage.fail('Secrets stay', `${account} was shown step ${seq} of a table that may not be watched`)
      }
    },
  }
}
