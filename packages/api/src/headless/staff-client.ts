import type { Credentials } from '@seatkeeper/api/accounts'
import { adminPrefix, type Endpoint, sessionApi } from '@seatkeeper/api/admin'
import { isRefusal, type Refusal } from '@seatkeeper/protocol'

type InputOf<Route extends Endpoint> = Route['input']['_zod']['input']
type AnswerOf<Route extends Endpoint> = Route['answer']['_zod']['output']

/** Calls the console's API, and keeps its login. */
export class StaffClient {
  constructor(
    private readonly url: string,
    /** The value of a `Cookie` header. */
    public cookie = '',
    private readonly apiToken?: string,
  ) {}

  /** For a script, which needs no login. */
  static withToken(url: string, apiToken: string): StaffClient {
    return new StaffClient(url, '', apiToken)
  }

  /** Uses a one-time link, or just its token. */
  static async join(url: string, link: string, credentials: Credentials): Promise<StaffClient> {
    const client = new StaffClient(url)
    await client.call(sessionApi.join, { ...credentials, token: link.slice(link.indexOf('#') + 1).trim() })
    return client
  }

  async send({ method, path }: Pick<Endpoint, 'method' | 'path'>, input: unknown = {}): Promise<Response> {
    const query = method === 'GET' ? `?${new URLSearchParams(input as Record<string, string>).toString()}` : ''
    const response = await fetch(this.url + adminPrefix + path + query, {
      method,
      headers: {
        ...(this.apiToken ? { authorization: `Bearer ${this.apiToken}` } : { cookie: this.cookie }),
        'content-type': 'application/json',
      },
      body: method === 'GET' ? undefined : JSON.stringify(input),
    })
    this.cookie = response.headers.getSetCookie()[0]?.split(';')[0] ?? this.cookie
    return response
  }

  async attempt<Route extends Endpoint>(endpoint: Route, input: InputOf<Route>): Promise<AnswerOf<Route> | Refusal> {
    const body: unknown = await (await this.send(endpoint, input)).json()
    return isRefusal(body) ? body : endpoint.answer.parse(body)
  }

  /** Throws if it is refused. */
  async call<Route extends Endpoint>(endpoint: Route, input: InputOf<Route>): Promise<AnswerOf<Route>> {
    const answer = await this.attempt(endpoint, input)
    if (isRefusal(answer)) throw new Error(`${endpoint.path} was refused: ${JSON.stringify(answer)}`)
    return answer
  }
}
