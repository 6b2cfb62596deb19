import { createStore, useStore } from '@seatkeeper/react/ui'
import { useEffect } from 'react'

/** The server writes it into the page, so it is right from the start. */
export const clubName = createStore(document.title)

/** Names the browser's tab for as long as the component is drawn. */
export function useTitle(title: string | undefined): void {
  const club = useStore(clubName)
  useEffect(() => {
    document.title = title ? `${title} · ${club}` : club
    return () => {
      document.title = club
    }
  }, [title, club])
}
