const root = new URL(document.documentElement.dataset.clubRoot ?? '.', document.baseURI)

/** The path of the club's address, such as `/cards`. It is empty at the root. */
export const basePath = root.pathname.replace(/\/$/, '')

/** A server that has a path also answers without it, as to someone who opens it past the proxy. */
export function enterBasePath(): void {
  const { pathname, search, hash } = location
  if (!`${pathname}/`.startsWith(`${basePath}/`)) history.replaceState(null, '', basePath + pathname + search + hash)
}
