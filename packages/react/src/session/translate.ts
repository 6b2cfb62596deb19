import type { en as overlay } from '../connection/locales/en.ts'
import type { en as seats } from '../games/locales/en.ts'
import type { en as lab } from '../lab/locales/en.ts'
import type { en as match } from '../match/locales/en.ts'
import type { en as gameTable } from '../table/locales/en.ts'
import { addTexts } from '../text/catalogue.ts'
import { setLocale } from '../text/language.ts'
import type { en as kit } from '../ui/locales/en.ts'

type Some<Texts> = { [Key in keyof Texts]?: Texts[Key] extends string ? string : Some<Texts[Key]> }

/** Every word that the components show, by the part that shows it. */
export type KitTexts = Some<{
  overlay: typeof overlay
  lab: typeof lab
  gameTable: typeof gameTable
  match: typeof match
  seats: typeof seats
  kit: typeof kit
}>

/** Shows the components in this language from now on. A text that it lacks is shown in English. */
export function translate(language: string, texts: KitTexts = {}): void {
  for (const [part, words] of Object.entries(texts)) addTexts(language, part, words, { overwrite: true })
  setLocale(language)
}
