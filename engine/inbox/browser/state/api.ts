import { type Api, apiPath, csrfHeader, type Downloads, type Refused } from '../../protocol.ts';
import { setState } from './store.ts';

export type Route<Method extends string> = Extract<keyof Api, `${Method} ${string}`>;

/** The server answered, and said no. */
class RefusedError extends Error {
  readonly status: number;

  constructor(status: number, { message }: Refused) {
    super(message);
    this.status = status;
  }
}

/** No answer came, so it is not known whether the request arrived. */
export class OfflineError extends Error {
  constructor() {
    super('The inbox cannot be reached.');
  }
}

/** Of a request for one lead: it has been erased, or its id is cut short. */
export const isMissing = (error: unknown): boolean =>
  error instanceof RefusedError && [400, 404].includes(error.status);

const timeout = 60_000;

/** Leaves out what is not set. */
export function queryString(values: object = {}): string {
  const set = Object.entries(values).filter(([, value]) => value !== undefined && value !== '');
  return set.length > 0 ? `?${new URLSearchParams(set)}` : '';
}

export const downloadUrl = <Path extends keyof Downloads>(path: Path, query: Downloads[Path]) =>
  apiPath + path + queryString(query);

export async function call<Name extends keyof Api>(
  route: Name,
  request: Api[Name]['request'],
  csrfToken = '',
): Promise<Api[Name]['reply']> {
  const [method, path] = route.split(' ');
  const isPost = method === 'POST';
  let response: Response;
  let reply: unknown;
  try {
    response = await fetch(`${apiPath}${path}${isPost ? '' : queryString(request)}`, {
      signal: AbortSignal.timeout(timeout),
      ...(isPost && {
        method,
        headers: { 'content-type': 'application/json', [csrfHeader]: csrfToken },
        body: JSON.stringify(request),
      }),
    });
    // This also fails for the error page of a proxy.
    reply = await response.json();
  } catch {
    throw new OfflineError();
  }
  if (response.ok) return reply as Api[Name]['reply'];
  if (response.status === 401) setState({ isSignedOut: true });
  throw new RefusedError(response.status, reply as Refused);
}
