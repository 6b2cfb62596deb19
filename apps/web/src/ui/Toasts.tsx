import { useStore } from '@seatkeeper/react/ui'
import { toasts } from './toast.ts'
import './toasts.css'

export function Toasts() {
  return (
    <div className="toasts" role="status" aria-atomic="false">
      {useStore(toasts).map(({ id, text, tone }) => (
        <p key={id} className={`toast ${tone}`}>
          {text}
        </p>
      ))}
    </div>
  )
}
