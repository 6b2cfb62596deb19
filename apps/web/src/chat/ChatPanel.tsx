import { chatLength } from '@seatkeeper/api'
import { isRefusal } from '@seatkeeper/protocol'
import { useClient, type View } from '@seatkeeper/react'
import { Button, Dock, Part } from '@seatkeeper/react/ui'
import { Suspense, type UIEvent, useLayoutEffect, useRef, useState } from 'react'
import { RaidNotice } from '../discipline/RaidNotice.tsx'
import { useRaidEnd } from '../discipline/use-raid-end.ts'
import { explain } from '../i18n/shared-text.ts'
import { ask } from '../session/ask.ts'
import { useMe } from '../session/me.ts'
import { useSite } from '../club/use-site.ts'
import { onDemand } from '../ui/on-demand.ts'
import { toast } from '../ui/toast.ts'
import { chatIsOpen } from './chat-state.ts'
import { t } from './text.ts'
import type { Conversation } from './use-lines.ts'

const Company = onDemand(async () => (await import('./Company.tsx')).Company)

/** In pixels. */
const nearEnd = 16
const phrases = ['hello', 'luck', 'played', 'oops', 'back', 'thanks'] as const

function Composer({ table }: { table: string }) {
  const client = useClient()
  const [draft, setDraft] = useState('')
  const [sending, setSending] = useState<string[]>([])

  async function say(text: string): Promise<boolean> {
    setSending((others) => [...others, text])
    const reply = await ask(client, { type: 'chat', table, text })
    setSending((all) => all.toSpliced(all.indexOf(text), 1))
    if (isRefusal(reply)) toast(explain(reply), 'bad')
    return !isRefusal(reply)
  }

  async function sendDraft(): Promise<void> {
    if (!draft.trim()) return
    setDraft('')
    if (!(await say(draft))) setDraft((newer) => `${draft} ${newer}`.trim())
  }

  return (
    <>
      {sending.length > 0 && <p className="soft sending">{t('sending', { text: sending.join(' · ') })}</p>}
      <div className="phrases" role="group" aria-label={t('phrases')}>
        {phrases.map((phrase) => (
          <Button key={phrase} small onClick={() => void say(t(`phrase.${phrase}`))}>
            {t(`phrase.${phrase}`)}
          </Button>
        ))}
      </div>
      <form
        className="composer field"
        onSubmit={(event) => {
          event.preventDefault()
          void sendDraft()
        }}
      >
        <input
          aria-label={t('message')}
          placeholder={t('message')}
          maxLength={chatLength}
          autoComplete="off"
          enterKeyHint="send"
          value={draft}
          onChange={({ target }) => setDraft(target.value)}
        />
        <Button type="submit" tone="primary">
          {t('send')}
        </Button>
      </form>
    </>
  )
}

export function ChatPanel({ view, conversation }: { view: View; conversation: Conversation }) {
  const { lines } = conversation
  const me = useMe()
  const mayTalk = useSite()?.door.guestChat !== false || me.registered
  const raidEnd = useRaidEnd()
  const { id } = view.board
  const log = useRef<HTMLDivElement>(null)
  const isAtEnd = useRef(true)
  const latest = lines.at(-1)
  const isOwn = latest?.account === me.id
  useLayoutEffect(() => {
    if (isAtEnd.current || isOwn) log.current?.scrollTo({ top: log.current.scrollHeight })
  }, [latest?.id, isOwn])

  function notePlace({ currentTarget: { scrollTop, clientHeight, scrollHeight } }: UIEvent): void {
    isAtEnd.current = scrollHeight - scrollTop - clientHeight < nearEnd
  }

  return (
    <Dock
      title={t(view.you === null ? 'ofOnlookers' : 'title')}
      side="end"
      className="chat"
      onClose={() => chatIsOpen.set(false)}
    >
      <details className="company">
        <summary>{t('company')}</summary>
        <Part>
          <Suspense>
            <Company view={view} conversation={conversation} />
          </Suspense>
        </Part>
      </details>
      <div ref={log} className="lines" role="log" aria-label={t('lines')} tabIndex={0} onScroll={notePlace}>
        {lines.map((line) => (
          <p key={line.id} className={line.account === me.id ? 'own' : undefined}>
            <bdi className="speaker">{line.name}</bdi> <bdi>{line.text}</bdi>
          </p>
        ))}
      </div>
      {!mayTalk && <p className="soft">{t('guests')}</p>}
      {mayTalk && (raidEnd === undefined ? <Composer table={id} /> : <RaidNotice until={raidEnd} />)}
    </Dock>
  )
}
