export * from './LabPanel.tsx'
