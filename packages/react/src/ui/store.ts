import { storage } from '@seatkeeper/client/browser'
import { useSyncExternalStore } from 'react'

export interface Store<Value> {
  get: () => Value
  set: (value: Value) => void
  subscribe: (listener: () => void) => () => void
}

/** A value that lives outside React, and that components can draw. */
export function createStore<Value>(value: Value): Store<Value> {
  const listeners = new Set<() => void>()
  return {
    get: () => value,
    set(next) {
      value = next
      for (const listener of listeners) listener()
    },
    subscribe(listener) {
      listeners.add(listener)
      return () => void listeners.delete(listener)
    },
  }
}

/** A text that outlives a reload. */
export function createSavedStore(key: string): Store<string> {
  const store = createStore(storage.getItem(key) ?? '')
  store.subscribe(() => storage.setItem(key, store.get()))
  return store
}

export function useStore<Value>(store: Omit<Store<Value>, 'set'>): Value {
  return useSyncExternalStore(store.subscribe, store.get)
}
