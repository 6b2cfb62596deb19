import { subjectOf } from '@seatkeeper/testkit'
import { game } from '../rules/index.ts'

export const subject = subjectOf(game)
