export * from './invite-code.ts'
export * from './patience.ts'
export * from './socket.ts'
export * from './ticket.ts'
