import type { View } from '@seatkeeper/react'
import { isChallenge, isPractice } from '@seatkeeper/table'
import { t as shared } from '../i18n/shared-text.ts'
import { PracticeMark } from './PracticeMark.tsx'
import { TakeBack } from './TakeBack.tsx'
import './practice.css'

/** On the felt: what kind of match this is, and the way to take a move back. */
export function PracticeCorner({ view, isLive }: { view: View; isLive?: boolean }) {
  return (
    <div className="practice-corner">
      {isPractice(view.board) && <PracticeMark />}
      {isChallenge(view.board) && <span className="badge">{shared('dailyDeal')}</span>}
      {isLive && <TakeBack view={view} what="move" small />}
    </div>
  )
}
