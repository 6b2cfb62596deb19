import type { ReactNode } from 'react'

/** A part of a page, which a screen reader finds by its heading. */
export const Panel = ({ title, children }: { title: string; children: ReactNode }) => (
  <section className="panel stack" aria-label={title}>
    <h2>{title}</h2>
    {children}
  </section>
)
