export { type DiskUse, measureDiskUse } from '@seatkeeper/e2e/disk-use'
