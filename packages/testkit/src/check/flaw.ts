/** Something wrong with a game. Its message is a sentence that begins with the function at fault. */
export class Flaw extends Error {
  constructor(
    readonly culprit: string,
    complaint: string,
  ) {
    super(`\`${culprit}\` ${complaint}`)
  }
}

const longestShown = 120

export function show(value: unknown): string {
  const text = JSON.stringify(value) ?? 'nothing'
  return text.length > longestShown ? `${text.slice(0, longestShown)}…` : text
}
