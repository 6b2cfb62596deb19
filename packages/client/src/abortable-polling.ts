import { Fetch } from 'socket.io-client'

/** Socket.IO's own polling leaves its requests running when it is closed, and a browser allows six to a host. */
export function abortablePolling(signal: AbortSignal): typeof Fetch {
  return class extends Fetch {
    override doPoll(): void {
      this.exchange({}, (text) => this.onData(text))
    }

    override doWrite(body: string, written: () => void): void {
      this.exchange({ method: 'POST', body }, written)
    }

    private exchange(request: RequestInit, answered: (text: string) => void): void {
      fetch(this.uri(), { ...request, signal })
        .then((response) => (response.ok ? response.text() : Promise.reject(new Error(String(response.status)))))
        .then(answered, (error: unknown) => this.onError('polling failed', error))
    }
  }
}
