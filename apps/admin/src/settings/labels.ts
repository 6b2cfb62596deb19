import { mode } from '@seatkeeper/protocol'
import { titleOfGame } from '../games/catalogue.ts'
import { words } from '../i18n/words.ts'
import { t } from './text.ts'

const sections: Record<string, string> = t.all('sections')
const labels: Record<string, string> = t.all('labels')
const hints: Record<string, string> = t.all('hints')
const choices: Record<string, string> = t.all('choices')

/** The modes share their words. */
const keyOf = (path: string) => path.replace(/^modes\.\w+/, 'mode').replaceAll('.', '_')

export const sectionOf = (path: string) => path.slice(0, path.lastIndexOf('.'))

export function titleOfSection(section: string): string {
  const named = mode.safeParse(section.replace('modes.', '')).data
  return named ? words(`modes.${named}`) : (sections[section] ?? section)
}

export const labelOf = (path: string) =>
  sectionOf(path) === 'games' ? titleOfGame(path.slice('games.'.length)) : (labels[keyOf(path)] ?? path)

/** For where the setting's section is not around it. */
export const fullLabelOf = (path: string) => `${titleOfSection(sectionOf(path))} · ${labelOf(path)}`

export const hintOf = (path: string): string | undefined => hints[keyOf(path)]

export const labelOfChoice = (choice: string) => choices[choice] ?? choice
