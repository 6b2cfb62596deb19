const unsaved = new Map<string, string | null>()

function write(key: string, value: string | null): void {
  try {
    if (value === null) localStorage.removeItem(key)
    else localStorage.setItem(key, value)
    unsaved.delete(key)
  } catch {
    unsaved.set(key, value)
  }
}

/** `localStorage`, which throws where it is denied or full. What cannot be saved then lasts as long as the page. */
export const storage = {
  getItem(key: string): string | null {
    try {
      return unsaved.has(key) ? (unsaved.get(key) ?? null) : localStorage.getItem(key)
    } catch {
      return null
    }
  },
  setItem: (key: string, value: string) => write(key, value),
  removeItem: (key: string) => write(key, null),
}
