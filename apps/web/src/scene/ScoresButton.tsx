import type { MatchView } from '@seatkeeper/react/games'
import { Dialog, IconButton } from '@seatkeeper/react/ui'
import { useState } from 'react'
import { rulesAt } from '../games/catalogue.ts'
import { useGameUi } from '../games/use-game-ui.ts'
import { t } from './text.ts'

export function ScoresButton({ view }: { view: MatchView }) {
  const ui = useGameUi(rulesAt(view))
  const [isOpen, setOpen] = useState(false)
  return (
    <>
      <IconButton icon="sheet" label={t('scores')} onClick={() => setOpen(true)} />
      {isOpen && (
        <Dialog title={t('scores')} onClose={() => setOpen(false)}>
          <ui.ScoreSheet view={view} />
        </Dialog>
      )}
    </>
  )
}
