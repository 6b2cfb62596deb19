export { isDisconnected, type SeatStatus, statusOf } from '@seatkeeper/react'
