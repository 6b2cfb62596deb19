import { type ComponentType, lazy } from 'react'
import { Join } from '../lobby/Join.tsx'
import { Home } from './Home.tsx'

/** A page reads its path's parameters with wouter's `useParams`. */
export const routes: { path: string; page: ComponentType }[] = [
  { path: '/', page: Home },
  { path: '/join/:code', page: Join },
  { path: '*', page: lazy(async () => ({ default: (await import('./NotFound.tsx')).NotFound })) },
]
