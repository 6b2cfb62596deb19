import { VirtualClock } from '@seatkeeper/testkit'
import { expect, test } from 'vitest'
import { MovableSocket } from '../src/quic/movable-socket.ts'
import { QuicPause } from '../src/quic/quic-pause.ts'

const minute = 60_000

/** As much of a Socket.IO socket as a move uses. */
function fakeSocket() {
  const handlers = {}
  const sent = []
  return {
    connected: true,
    sent,
    on: (name, handler) => (handlers[name] = handler),
    onAny: (handler) => (handlers.any = handler),
    emit: (name) => sent.push(name),
    hear: (...packet) => handlers.any(...packet),
    drop: () => handlers.disconnect(),
  }
}

/** A page whose sockets are offered QUIC. Each attempt at it succeeds, unless UDP is blocked. */
function page({ isBlocked = false } = {}) {
  const clock = new VirtualClock()
  const attempts = []
  const open = (_node, _id, signal) => {
    attempts.push(fakeSocket())
    if (!isBlocked) return Promise.resolve(attempts.at(-1))
    return new Promise((_resolve, reject) => signal.addEventListener('abort', reject))
  }
  const quic = { clock, pause: new QuicPause(clock), open }
  async function pass(time) {
    await clock.advance(time)
    await new Promise(setImmediate)
  }
  async function connect(listener = 'first run') {
    const first = fakeSocket()
    const heard = []
    const events = { received: ([name]) => heard.push(name), closed: () => heard.push('closed') }
    const socket = new MovableSocket(first, events, quic)
    first.hear('quic:offer', { listener })
    await pass(0)
    return { first, socket, heard }
  }
  return { attempts, pass, connect }
}

test('what overtakes the old socket’s last messages waits for them', async () => {
  const { attempts, connect } = page()
  const { first, socket, heard } = await connect()
  const [quic] = attempts
  socket.send(['beat'])
  quic.hear('second')
  first.hear('first')
  first.hear('quic:moved')
  first.drop()
  quic.hear('third')
  expect(heard).toEqual(['first', 'second', 'third'])
  expect([first.sent, quic.sent]).toEqual([['quic:move'], ['beat']])
})

test('a socket is closed if its old half drops before the move is complete', async () => {
  const { first, heard } = await page().connect()
  first.drop()
  expect(heard).toEqual(['closed'])
})

test('while UDP is blocked the first socket carries everything, and QUIC is tried again after five minutes', async () => {
  const { attempts, pass, connect } = page({ isBlocked: true })
  const { first, socket } = await connect()
  socket.send(['beat'])
  expect(first.sent).toEqual(['beat'])
  await pass(minute / 2)
  await pass(4 * minute)
  expect(attempts).toHaveLength(1)
  await pass(minute)
  expect(attempts).toHaveLength(2)
})

test.each([
  ['a silence keeps the next socket off QUIC', 3_000, 'first run', 1],
  ['a silence is not held against a server that has started again', 3_000, 'second run', 2],
  ['a close for the client’s own reasons is not held against QUIC', 0, 'first run', 2],
])('%s', async (_story, silence, listener, expected) => {
  const { attempts, pass, connect } = page()
  const { first, socket } = await connect()
  first.hear('quic:moved')
  socket.send(['beat'])
  await pass(silence)
  socket.close()
  await connect(listener)
  expect(attempts).toHaveLength(expected)
})
