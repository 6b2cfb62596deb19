import { useNavigate, useParams, useSearch as useSearchOfRoute } from '@tanstack/react-router'

export type Search = Record<string, string | undefined>

/** The address's query, which holds every filter, sort, page and tab. A change of anything else returns to page 1. */
export function useSearch(): [Search, (changes: Search) => void] {
  // The location's own query is already the next page's while this one leaves, and an effect would write into it.
  const search: Search = useSearchOfRoute({ strict: false })
  const navigate = useNavigate()
  const change = (changes: Search) =>
    void navigate({
      to: '.',
      search: (current: Search) => ({ ...current, page: undefined, ...changes }),
      replace: true,
      resetScroll: false,
    })
  return [search, change]
}

/** The `$id` of the page's path. */
export function useId(): string {
  const { id = '' }: { id?: string } = useParams({ strict: false })
  return id
}
