import { Button } from './Button.tsx'
import { t } from './text.ts'

export function Pager({ page, more, onTurn }: { page: number; more: boolean; onTurn: (page: number) => void }) {
  if (page === 1 && !more) return null
  return (
    <div className="row spread">
      <Button small disabled={page === 1} onClick={() => onTurn(page - 1)}>
        {t('previousPage')}
      </Button>
      <span className="soft">{t('page', { page })}</span>
      <Button small disabled={!more} onClick={() => onTurn(page + 1)}>
        {t('nextPage')}
      </Button>
    </div>
  )
}
