import { useLocation, useNavigate, useParams } from '@tanstack/react-router'

export type Search = Record<string, string | undefined>

/** The address's query, which holds every filter, sort, page and tab. A change of anything else returns to page 1. */
export function useSearch(): [Search, (changes: Search) => void] {
  const search: Search = useLocation().search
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
