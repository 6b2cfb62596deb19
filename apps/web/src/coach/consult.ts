import type { Advice, GameName } from '@seatkeeper/table'
import type { Question, Report } from './coach.worker.ts'
import type { OwnDecision, Review } from './judge.ts'

/** A worker for each question, since ending one is the only way to stop its search. After an abort it never settles. */
function consult<Answer>(
  question: Question,
  signal: AbortSignal,
  onProgress?: (share: number) => void,
): Promise<Answer> {
  return new Promise((resolve, reject) => {
    if (signal.aborted) return
    const worker = new Worker(new URL('./coach.worker.ts', import.meta.url), { type: 'module' })
    signal.addEventListener('abort', () => worker.terminate())
    worker.addEventListener('message', ({ data }: MessageEvent<Report>) => {
      if ('progress' in data) return onProgress?.(data.progress)
      worker.terminate()
      resolve(data.answer as Answer)
    })
    worker.addEventListener('error', (event) => {
      event.preventDefault()
      worker.terminate()
      reject(new Error(event.message))
    })
    worker.postMessage(question)
  })
}

export const askForAdvice = (game: GameName | undefined, view: unknown, signal: AbortSignal) =>
  consult<Advice>({ game, view }, signal)

export const askForReview = (
  game: GameName | undefined,
  decisions: OwnDecision[],
  signal: AbortSignal,
  onProgress: (share: number) => void,
) => consult<Review>({ game, decisions }, signal, onProgress)
