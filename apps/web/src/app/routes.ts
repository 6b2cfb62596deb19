import { type ComponentType, lazy } from 'react'
import { Join } from '../lobby/Join.tsx'
import { Home } from './Home.tsx'

const onDemand = (load: () => Promise<ComponentType>) => lazy(async () => ({ default: await load() }))

/** A page reads its path's parameters with wouter's `useParams`. */
export const routes: { path: string; page: ComponentType }[] = [
  { path: '/', page: Home },
  { path: '/join/:code', page: Join },
  { path: '/register', page: onDemand(async () => (await import('../account/Entrance.tsx')).Register) },
  { path: '/login', page: onDemand(async () => (await import('../account/Entrance.tsx')).LogIn) },
  { path: '/account', page: onDemand(async () => (await import('../account/Account.tsx')).Account) },
  { path: '/profile', page: onDemand(async () => (await import('../profile/Profile.tsx')).Profile) },
  { path: '/leaderboard', page: onDemand(async () => (await import('../ratings/Leaderboard.tsx')).Leaderboard) },
  { path: '*', page: onDemand(async () => (await import('./NotFound.tsx')).NotFound) },
]
