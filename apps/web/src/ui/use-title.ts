import { useEffect } from 'react'

const product = 'Seatkeeper'

/** Names the browser's tab for as long as the component is drawn. */
export function useTitle(title: string | undefined): void {
  useEffect(() => {
    document.title = title ? `${title} · ${product}` : product
    return () => {
      document.title = product
    }
  }, [title])
}
