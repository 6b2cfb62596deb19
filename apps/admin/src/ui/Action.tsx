import { Button, Group, Stack, Text, Textarea } from '@mantine/core'
import { useInputState } from '@mantine/hooks'
import { notifications } from '@mantine/notifications'
import type { Endpoint } from '@seatkeeper/api/admin'
import { Dialog } from '@seatkeeper/react/ui'
import { type KeyboardEvent, type ReactNode, useState } from 'react'
import type * as z from 'zod'
import { useAction } from '../api/endpoints.ts'
import { explain } from '../api/explain.ts'
import { useMay } from '../api/session.ts'
import { words } from '../i18n/words.ts'
import { CodeField } from './CodeField.tsx'
import { Failure } from './Loaded.tsx'
import { t } from './text.ts'
import { useHotkey } from './use-hotkey.ts'

interface Props<Input extends z.ZodType, Answer extends z.ZodType> {
  label: string
  endpoint: Endpoint<Input, Answer>
  /** The body, but for the reason. Without one there is nothing to confirm yet. */
  input: Omit<z.input<Input>, 'reason'> | undefined
  /** What will happen, said before it does. */
  effect: ReactNode
  /** The common ones. */
  reasons: string[]
  reasonIsShown?: boolean
  look?: 'primary' | 'danger' | 'row'
  /** Opens the dialog, with the reason ready for typing. */
  hotkey?: string
  /** More fields. */
  children?: ReactNode
  onDone?: (answer: z.output<Answer>) => void
  /** Keeps the dialog open, to show an answer that is given only once. */
  result?: (answer: z.output<Answer>) => ReactNode
}

const looks = {
  plain: { variant: 'default' },
  primary: {},
  danger: { variant: 'light', color: 'red' },
  row: { variant: 'default', size: 'compact-sm' },
}

function submitOnCtrlEnter({ key, ctrlKey, metaKey, currentTarget }: KeyboardEvent<HTMLElement>): void {
  if (key === 'Enter' && (ctrlKey || metaKey)) currentTarget.closest('form')?.requestSubmit()
}

function Form<Input extends z.ZodType, Answer extends z.ZodType>(
  props: Props<Input, Answer> & { close: () => void; byKey: boolean },
) {
  const { label, endpoint, input, effect, reasons, reasonIsShown, look, children, onDone, result, close } = props
  const [reason, setReason] = useInputState('')
  const action = useAction(endpoint, (answer) => {
    onDone?.(answer)
    if (result) return
    if (!onDone) notifications.show({ title: label, message: t('done') })
    close()
  })
  // The server says when it wants a code of the second factor.
  const [code, setCode] = useState<string>()
  const lacksCode = action.refusal?.detail === 'code_required'
  if (lacksCode && code === undefined) setCode('')
  if (action.answer !== undefined && result) return result(action.answer)

  return (
    <Stack
      component="form"
      onSubmit={(event) => {
        event.preventDefault()
        if (input) action.send({ code, ...input, reason } as z.input<Input>)
      }}
      onKeyDown={submitOnCtrlEnter}
    >
      {children}
      <Text component="div" size="sm" p="sm" bg="gray.1" bdrs="md" className="typed" aria-live="polite">
        {effect}
      </Text>
      <Textarea
        label={words('reason')}
        description={reasonIsShown ? t('loggedAndShown') : t('logged')}
        value={reason}
        onChange={setReason}
        data-autofocus={props.byKey || undefined}
      />
      <Group gap={6} role="group" aria-label={t('commonReasons')}>
        {reasons.map((common) => (
          <Button
            key={common}
            size="compact-sm"
            radius="xl"
            fw={400}
            variant={common === reason ? 'filled' : 'default'}
            onClick={() => setReason(common)}
          >
            {common}
          </Button>
        ))}
      </Group>
      {code !== undefined && <CodeField value={code} onChange={setCode} />}
      {action.refusal && !lacksCode && <Failure message={explain(action.refusal)} />}
      <Group justify="end">
        <Button variant="default" onClick={close}>
          {t('cancel')}
        </Button>
        <Button type="submit" color={look === 'danger' ? 'red' : undefined} disabled={!input} loading={action.busy}>
          {label}
        </Button>
      </Group>
    </Stack>
  )
}

/** A staff action: a button, for those who may, and a dialog that states the effect and asks for a reason. */
export function Action<Input extends z.ZodType, Answer extends z.ZodType>(props: Props<Input, Answer>) {
  const [openedBy, open] = useState<'button' | 'key'>()
  const close = () => open(undefined)
  const isAllowed = useMay()(props.endpoint)
  useHotkey(isAllowed ? props.hotkey : undefined, () => open('key'))
  if (!isAllowed) return null
  return (
    <>
      <Button {...looks[props.look ?? 'plain']} aria-keyshortcuts={props.hotkey} onClick={() => open('button')}>
        {props.label}
      </Button>
      {openedBy && (
        <Dialog title={props.label} onClose={close} isForm>
          <Form {...props} close={close} byKey={openedBy === 'key'} />
        </Dialog>
      )}
    </>
  )
}
