import { Link } from 'wouter'
import { t } from '../i18n/shared-text.ts'

export const BackToLobby = ({ primary }: { primary?: boolean }) => (
  <Link href="/" className={primary ? 'button primary' : 'button'}>
    {t('backToLobby')}
  </Link>
)
