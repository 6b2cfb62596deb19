import { useState } from 'react'
import { LabPanel } from '../lab/LabPanel.tsx'
import { t } from '../lab/text.ts'
import { useLocale } from '../text/language.ts'
import { Button } from '../ui/Button.tsx'
import { useSession } from './open-session.ts'
import './network-lab.css'

/** A button that opens the network lab. Put it beside `GameTable`, since nothing inside can be used during a drop. */
export function NetworkLab() {
  const { injector } = useSession()
  const [isOpen, setOpen] = useState(false)
  useLocale()
  return (
    <>
      <Button small className="lab-opener" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
        {t('title')}
      </Button>
      {isOpen && <LabPanel injector={injector} onClose={() => setOpen(false)} />}
    </>
  )
}
