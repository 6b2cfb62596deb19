export * from './patience.ts'
export * from './socket.ts'
export * from './ticket.ts'
