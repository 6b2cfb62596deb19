import { wordList, wordsApi, wordsIn } from '@seatkeeper/api/admin'
import { refuse } from '@seatkeeper/protocol'
import type { AdminApi } from '../../club/staff/admin-api.ts'
import { changeSettings } from '../../club/staff/change-settings.ts'
import type { WordFilter } from '../../club/words/word-filter.ts'
import type { Database } from '../../platform/database/storage.ts'
import type { LiveSettings } from '../../platform/database/live-settings.ts'

export function wordRoutes(admin: AdminApi, db: Database, live: LiveSettings, filter: WordFilter): void {
  admin.serve(wordsApi.read, async () => {
    await live.refresh(db)
    return { ...live.settings.words, isFixed: live.isFixed('words.blocked') || live.isFixed('words.allowed') }
  })

  admin.serve(wordsApi.trial, async ({ text }) => {
    await live.refresh(db)
    const shownAs = filter.mask(text)
    return { shownAs, isFiltered: shownAs !== text }
  })

  admin.serve(wordsApi.change, async ({ blocked, allowed, reason }, staff) => {
    const lists = { 'words.blocked': wordsIn(blocked), 'words.allowed': wordsIn(allowed) }
    const flaw = wordList.array().safeParse(Object.values(lists)).error?.issues[0]
    if (flaw) return refuse('malformed', flaw.message)
    return changeSettings({ db, live }, staff, { action: 'words_change', reason }, lists)
  })
}
