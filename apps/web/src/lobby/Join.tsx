import { readInviteCode } from '@seatkeeper/api'
import { isRefusal, type Reply } from '@seatkeeper/protocol'
import { useClient, useSnapshot } from '@seatkeeper/react'
import { useEffect, useState } from 'react'
import { Link, Redirect, useParams } from 'wouter'
import { explain, t as shared } from '../i18n/shared-text.ts'
import { Message } from '../page/Message.tsx'
import { askUntilAnswered, isKnock } from '../session/knock.ts'
import { Shuffling } from './Shuffling.tsx'
import { t } from './text.ts'

function useJoining(code: string): Reply | undefined {
  const client = useClient()
  const [reply, setReply] = useState<Reply>()
  useEffect(() => askUntilAnswered(client, { type: 'join_table', code }, setReply), [client, code])
  return reply
}

export function Join() {
  const code = readInviteCode(useParams().code ?? '')
  const reply = useJoining(code)
  const { place } = useSnapshot()

  const seated = place.kind === 'seat' && place.view.board.code === code
  if (seated || place.kind === 'elsewhere') return <Redirect to="/" replace />
  if (isRefusal(reply) && !isKnock(reply)) {
    return (
      <Message icon="people" title={t('cannotJoin')}>
        <p>{explain(reply)}</p>
        <Link href="/" className="button primary">
          {place.kind === 'seat' ? t('backToTable') : shared('backToLobby')}
        </Link>
      </Message>
    )
  }
  return (
    <Message icon="people" title={t(isKnock(reply) ? 'knocking' : 'joining')}>
      <Shuffling />
      {isKnock(reply) && <p className="soft">{t('knockingHint')}</p>}
      <Link href="/" className="button">
        {shared('cancel')}
      </Link>
    </Message>
  )
}
