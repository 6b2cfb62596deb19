import { adoptFocus, useStore } from '@seatkeeper/react/ui'
import { type ReactNode, useLayoutEffect } from 'react'
import { Link } from 'wouter'
import { MaintenanceNotice } from '../club/ClubNews.tsx'
import { clubName, useTitle } from '../ui/use-title.ts'
import icon from './icon.svg?no-inline'
import { LanguageSwitch } from './LanguageSwitch.tsx'
import { Nav } from './Nav.tsx'
import './page.css'

interface Props {
  /** The page's heading and the tab's title. A page without one draws its own heading. */
  title?: string
  children: ReactNode
}

/** The frame of every screen but the table. */
export function Page({ title, children }: Props) {
  const name = useStore(clubName)
  useTitle(title)
  useLayoutEffect(() => {
    scrollTo(0, 0)
  }, [])
  return (
    <div className="page">
      <header className="row spread">
        <Link href="/" className="brand">
          <img src={icon} alt="" width="30" height="30" />
          <bdi>{name}</bdi>
        </Link>
        <Nav />
        <LanguageSwitch />
      </header>
      <main className="stack">
        <MaintenanceNotice />
        {title && (
          <h1 ref={adoptFocus} tabIndex={-1}>
            {title}
          </h1>
        )}
        {children}
      </main>
    </div>
  )
}
