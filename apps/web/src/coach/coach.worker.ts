import '@seatkeeper/api/jitless'
import { type Advice, type GameName, requireGame } from '@seatkeeper/table'
import { coaches } from '../games/registry.ts'
import { advise, judge, type OwnDecision, type Review } from './judge.ts'

export type Question = { game?: GameName } & ({ view: unknown } | { decisions: OwnDecision[] })
export type Report = { progress: number } | { answer: Advice | Review }

const named = coaches.map(({ rules: { id, version }, load }) => ({ id, version, load }))

const tell = (report: Report) => postMessage(report)

async function answer(question: Question): Promise<void> {
  const coach = await requireGame(named, question).load()
  if ('view' in question) tell({ answer: advise(coach, question.view) })
  else tell({ answer: judge(coach, question.decisions, (progress) => tell({ progress })) })
}

// The page hears of an error, but not of a rejection.
addEventListener('message', ({ data }: MessageEvent<Question>) => void answer(data).catch(reportError))
