import type { ComponentType } from 'react'
import { Join } from '../lobby/Join.tsx'
import { onDemand } from '../ui/on-demand.ts'
import { Home } from './Home.tsx'

/** A page reads its path's parameters with wouter's `useParams`. */
export type Routes = { path: string; page: ComponentType }[]

const logIn = onDemand(async () => (await import('../account/Entrance.tsx')).LogIn)

/** Staff open a replay with their own login. */
const withoutAccount: Routes = [
  { path: '/register', page: onDemand(async () => (await import('../account/Entrance.tsx')).Register) },
  { path: '/recover', page: onDemand(async () => (await import('../account/Entrance.tsx')).Recover) },
  { path: '/rules', page: onDemand(async () => (await import('./RulesPage.tsx')).RulesPage) },
  { path: '/replays/:id', page: onDemand(async () => (await import('../replay/ReplayPage.tsx')).ReplayPage) },
]

/** Where guests are switched off. The address stays, so that logging in leads on to it. */
export const routesAtTheDoor: Routes = [...withoutAccount, { path: '*', page: logIn }]

export const routes: Routes = [
  { path: '/', page: Home },
  { path: '/join/:code', page: Join },
  ...withoutAccount,
  { path: '/login', page: logIn },
  { path: '/account', page: onDemand(async () => (await import('../account/Account.tsx')).Account) },
  {
    path: '/preferences',
    page: onDemand(async () => (await import('../preferences/PreferencesPage.tsx')).PreferencesPage),
  },
  { path: '/profile', page: onDemand(async () => (await import('../profile/Profile.tsx')).Profile) },
  { path: '/players/:id', page: onDemand(async () => (await import('../profile/PlayerPage.tsx')).PlayerPage) },
  { path: '/learn/:game', page: onDemand(async () => (await import('../guide/GuidePage.tsx')).GuidePage) },
  { path: '/reviews/:id', page: onDemand(async () => (await import('../review/ReviewPage.tsx')).ReviewPage) },
  { path: '/watch/:id', page: onDemand(async () => (await import('../onlooker/WatchPage.tsx')).WatchPage) },
  { path: '/daily', page: onDemand(async () => (await import('../daily/DailyPage.tsx')).DailyPage) },
  { path: '/leaderboard', page: onDemand(async () => (await import('../ratings/Leaderboard.tsx')).Leaderboard) },
  { path: '/seasons', page: onDemand(async () => (await import('../seasons/SeasonsPage.tsx')).SeasonsPage) },
  { path: '/tournaments', page: onDemand(async () => (await import('../tournaments/Tournaments.tsx')).Tournaments) },
  {
    path: '/tournaments/:id',
    page: onDemand(async () => (await import('../tournaments/TournamentPage.tsx')).TournamentPage),
  },
  {
    path: '/tournaments/:id/projector',
    page: onDemand(async () => (await import('../projector/Projector.tsx')).Projector),
  },
  { path: '*', page: onDemand(async () => (await import('./NotFound.tsx')).NotFound) },
]
