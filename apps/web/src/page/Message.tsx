import { Icon, type IconName } from '@seatkeeper/react/ui'
import type { ReactNode } from 'react'
import { Page } from './Page.tsx'

const takeFocus = (heading: HTMLElement | null) => heading?.focus()

/** A screen that says one thing. It replaces another without being asked for, so it takes the focus to be heard. */
export function Message({ icon, title, children }: { icon: IconName; title: string; children: ReactNode }) {
  return (
    <Page>
      <section className="panel stack message">
        <Icon name={icon} />
        <h1 ref={takeFocus} tabIndex={-1}>
          {title}
        </h1>
        {children}
      </section>
    </Page>
  )
}
