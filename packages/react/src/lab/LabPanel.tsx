import type { Duration } from '@seatkeeper/protocol'
import { isChallenge, isUntimed } from '@seatkeeper/table'
import { useEffect, useId, useState } from 'react'
import { useClient, useSnapshot } from '../connection/hooks.ts'
import { Button } from '../ui/Button.tsx'
import { Dock } from '../ui/Dock.tsx'
import { useStore } from '../ui/store.ts'
import { type FaultInjector, type Faults, noFaults } from './fault-injector.ts'
import { Readings } from './Readings.tsx'
import { t } from './text.ts'
import './lab.css'

interface SliderProps {
  label: string
  value: Duration
  max: Duration
  onChange: (value: Duration) => void
}

function Slider({ label, value, max, onChange }: SliderProps) {
  const id = useId()
  const shown = t('seconds', { seconds: (value / 1000).toFixed(1) })
  const range = { type: 'range', min: 500, max, step: 500, value }
  return (
    <div className="slider">
      <label htmlFor={id}>{label}</label>
      <input id={id} {...range} aria-valuetext={shown} onChange={({ target }) => onChange(target.valueAsNumber)} />
      <span>{shown}</span>
    </div>
  )
}

function FaultButtons({ injector, delay }: { injector: FaultInjector; delay: Duration }) {
  const faults = useStore(injector.faults)
  const buttons = [
    ['cut', faults.line === 'cut', { line: 'cut' }, { line: 'whole' }],
    ['blackHole', faults.line === 'black_hole', { line: 'black_hole' }, { line: 'whole' }],
    ['delay', faults.delay > 0, { delay }, { delay: 0 }],
    ['loseConfirmation', faults.losesConfirmation, { losesConfirmation: true }, { losesConfirmation: false }],
    ['background', faults.hidden, { hidden: true }, { hidden: false }],
    ['train', faults.preset === 'train', { preset: 'train' }, { preset: undefined }],
    ['crowdedWifi', faults.preset === 'crowdedWifi', { preset: 'crowdedWifi' }, { preset: undefined }],
    ['lift', faults.preset === 'lift', { preset: 'lift' }, { preset: undefined }],
  ] as const satisfies [string, boolean, Partial<Faults>, Partial<Faults>][]
  const active = buttons.findLast(([, isOn]) => isOn)?.[0]
  return (
    <>
      <div className="faults">
        {buttons.map(([name, isOn, on, off]) => (
          <Button key={name} small aria-pressed={isOn} onClick={() => injector.set(isOn ? off : on)}>
            {t(`fault.${name}`)}
          </Button>
        ))}
        <Button small tone="primary" onClick={() => injector.set(noFaults)}>
          {t('heal')}
        </Button>
      </div>
      <p className="soft explanation" aria-live="polite">
        {t(`effect.${active ?? 'none'}`)}
      </p>
    </>
  )
}

/** The network lab. `injector` must be the one that the client's dial and page go through. */
export function LabPanel({ injector, onClose }: { injector: FaultInjector; onClose: () => void }) {
  const { tune, act } = useClient()
  const { timing, place } = useSnapshot()
  const { interval, timeout } = timing.heartbeat
  const untimedTable =
    place.kind === 'seat' && isUntimed(place.view.board) && !isChallenge(place.view.board) ? place.table : undefined
  const [delay, setDelay] = useState(1_500)

  // No fault may stay behind a panel that has closed.
  useEffect(() => {
    // Tuning sends a beat, which fills the readings at once.
    tune({})
    return () => {
      injector.set(noFaults)
      tune({})
    }
  }, [tune, injector])

  // With no clock and no stand-in, a drop would have nothing to show.
  useEffect(() => {
    if (untimedTable) act({ type: 'timed', on: true })
  }, [act, untimedTable])

  function changeDelay(length: Duration): void {
    setDelay(length)
    if (injector.faults.get().delay > 0) injector.set({ delay: length })
  }
  return (
    <Dock title={t('title')} side="start" className="lab" onClose={onClose}>
      <FaultButtons injector={injector} delay={delay} />
      <Readings />
      <Slider label={t('addedDelay')} value={delay} max={12_000} onChange={changeDelay} />
      <Slider
        label={t('interval')}
        value={interval}
        max={10_000}
        onChange={(interval) => tune({ interval, timeout })}
      />
      <Slider label={t('timeout')} value={timeout} max={20_000} onChange={(timeout) => tune({ interval, timeout })} />
      <p className={timeout < 2 * interval ? 'problem' : 'soft'}>
        {t(timeout < 2 * interval ? 'tooTight' : 'tryOneToOne')}
      </p>
    </Dock>
  )
}
