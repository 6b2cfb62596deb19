export * from './club-ui.tsx'
