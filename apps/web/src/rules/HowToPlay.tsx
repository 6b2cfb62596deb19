import { type HeartsOptions, heartsOptions } from '@seatkeeper/hearts'
import { CardChip } from '../cards/CardFace.tsx'
import { Dialog } from '../ui/Dialog.tsx'
import { useRulesText } from './text.ts'

interface Props {
  /** The rules of the table in hand. Without them, the usual ones. */
  options?: HeartsOptions
  onClose: () => void
}

export function HowToPlay({ options = heartsOptions.parse({}), onClose }: Props) {
  const t = useRulesText()
  return (
    <Dialog title={t('title')} onClose={onClose}>
      <p>{t('goal', { target: options.target })}</p>
      <div className="row">
        <p>
          <CardChip card="7H" /> {t('heart')}
        </p>
        <p>
          <CardChip card="QS" /> {t('queen')}
        </p>
        {options.jackOfDiamonds && (
          <p>
            <CardChip card="JD" /> {t('jack')}
          </p>
        )}
      </div>
      <p>{t('passing')}</p>
      <p>{t('tricks')}</p>
      <p>
        {t('breaking')} {options.queenBreaksHearts && t('queenBreaks')}
      </p>
      <p>{t('moon')}</p>
      <p className="soft">{t('away')}</p>
    </Dialog>
  )
}
