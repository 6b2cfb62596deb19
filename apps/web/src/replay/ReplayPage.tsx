import { explain } from '../i18n/shared-text.ts'
import { Message } from '../page/Message.tsx'
import { Page } from '../page/Page.tsx'
import { Player } from './Player.tsx'
import { t } from './text.ts'
import { useFrames } from './use-frames.ts'

export function ReplayPage() {
  const { frames, error } = useFrames()
  if (frames) return <Player frames={frames} />
  if (!error) return <Page>{null}</Page>
  return (
    <Message icon="cards" title={t('unavailable')}>
      <p>{explain(error)}</p>
    </Message>
  )
}
