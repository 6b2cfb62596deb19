export * from './remote-player.ts'
export * from './staff-client.ts'
