import type { Page } from 'playwright-core';
import { csrfHeader, type Session } from '../../engine/inbox/protocol.ts';
import { startInbox } from '../../engine/inbox/server/start.ts';
import { stopServer } from '../../engine/server/server.ts';
import { afterFile } from '../support/cleanup.ts';

/** The real inbox on a free port, in the test's own process, until the test file ends. */
export async function serveInbox(place: { data: string; env?: NodeJS.ProcessEnv }, port = 0) {
  const inbox = await startInbox({ port, host: '127.0.0.1', env: {}, ...place });
  const stop = () => stopServer(inbox.app, 0);
  afterFile(stop);
  return {
    ...inbox,
    stop,
    /** Opens the inbox in a tab, and returns the address of its page. */
    signIn: (page: Page) => signInTab(page, inbox.entrance()),
    client: () => signInClient(inbox.entrance()),
  };
}

export async function signInTab(page: Page, link: string): Promise<string> {
  await page.goto(link);
  await page.getByRole('button', { name: 'Open the inbox' }).click();
  await page.waitForURL((url) => url.pathname !== '/sign-in');
  return new URL('.', page.url()).href;
}

/** Signs in with no browser. */
export async function signInClient(link: string) {
  const { headers } = await fetch(link, { method: 'POST', redirect: 'manual' });
  const cookie = headers.get('set-cookie')?.split(';')[0] ?? '';
  return clientOf(new URL(headers.get('location') ?? '', link).href, cookie);
}

/** Its paths are relative to the page at `url`, such as `api/leads`. */
async function clientOf(url: string, cookie: string) {
  const get = (path: string, headers: Record<string, string> = {}) =>
    fetch(url + path, { headers: { cookie, ...headers } });
  const json = async (path: string) => (await get(path)).json();
  const session: Session = await json('api/session');
  const post = (path: string, body: unknown, headers: Record<string, string> = {}) =>
    fetch(url + path, {
      method: 'POST',
      body: JSON.stringify(body),
      headers: {
        cookie,
        'content-type': 'application/json',
        [csrfHeader]: session.csrfToken,
        ...headers,
      },
    });
  return { url, cookie, session, get, json, post };
}
