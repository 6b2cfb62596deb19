import { useMe } from '../account/me.ts'
import { Page } from '../app/Page.tsx'

export function Lobby() {
  return <Page title={useMe().name}>{null}</Page>
}
