import type { Finding } from '@seatkeeper/api/admin'

export const found = (code: Finding['code'], values: Finding['values'] = {}): Finding => ({ code, values })

export const isLoopback = (host: string) => /^(127\.[\d.]+|::1|localhost)$/.test(host)

/** Where `seatkeeper doctor` asks the running server for its findings. */
export const doctorPath = '/internal/health'
