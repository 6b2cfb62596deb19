import { type ComponentType, lazy } from 'react'
import { Lobby } from '../lobby/Lobby.tsx'

/** A page reads its path's parameters with wouter's `useParams`. */
export const routes: { path: string; page: ComponentType }[] = [
  { path: '/', page: Lobby },
  { path: '*', page: lazy(async () => ({ default: (await import('./NotFound.tsx')).NotFound })) },
]
