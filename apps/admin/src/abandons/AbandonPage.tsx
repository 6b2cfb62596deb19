import { Button } from '@mantine/core'
import { abandonsApi } from '@seatkeeper/api/admin'
import { Link } from '@tanstack/react-router'
import { pace, useRead } from '../api/endpoints.ts'
import { Pardon } from '../penalties/Pardon.tsx'
import { useId } from '../ui/address.ts'
import { Loaded } from '../ui/Loaded.tsx'
import { Page } from '../ui/Page.tsx'
import { Story } from './Story.tsx'
import { t } from './text.ts'

export function AbandonPage() {
  const id = useId()
  return (
    <Loaded query={useRead(abandonsApi.read, { id }, { every: pace.brisk })}>
      {(story) => {
        const { player, penalty } = story
        const actions = penalty && (
          <>
            {penalty.appeal && (
              <Button variant="default" renderRoot={(props) => <Link to="/inbox" search={{ open: id }} {...props} />}>
                {t('appeal')}
              </Button>
            )}
            {!story.pardon && <Pardon id={id} player={player} deducted={penalty.deducted} look="primary" />}
          </>
        )
        return (
          <Page title={t('one', { name: player.name })} actions={actions}>
            <Story story={story} />
          </Page>
        )
      }}
    </Loaded>
  )
}
