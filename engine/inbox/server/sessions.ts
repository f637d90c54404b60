// Sessions are kept in memory, so a restart ends them all, and none outlives the list of who may sign in.
import { randomBytes } from 'node:crypto';
import fastifyCookie from '@fastify/cookie';
import fastifyCsrf from '@fastify/csrf-protection';
import fastifySession, { MemoryStore } from '@fastify/session';
import type { FastifyInstance, FastifyReply, FastifyRequest, Session } from 'fastify';
import { Refusal } from '../../model/refusal.ts';
import { csrfHeader } from '../protocol.ts';
import { isLoopback } from './settings.ts';

declare module 'fastify' {
  interface Session {
    signIn?: SignIn;
  }
}

interface SignIn {
  user: string;
  expiresAt: number;
}

export const sessionLifetime = 12 * 60 * 60_000;

export const randomToken = (bytes = 32): string => randomBytes(bytes).toString('base64url');

export class Sessions {
  /** The path of the inbox's page, with all that needs a session below it. */
  readonly base: string;
  readonly isSecure: boolean;
  readonly #stored = new Map<string, Session>();
  /** What to do about each reply under way, should its session end. */
  readonly #watchers = new Map<() => void, SignIn>();

  /** Without a `url`, browsers come by a loopback address. */
  constructor(url?: URL) {
    // A browser sends a cookie to every port of its host, but only below the cookie's path. Other
    // servers on this machine cannot guess this one.
    this.base = !url || isLoopback(url.hostname) ? `/${randomToken(16)}/` : '/';
    this.isSecure = url?.protocol === 'https:';
  }

  async register(app: FastifyInstance): Promise<void> {
    await app.register(fastifyCookie, { secret: randomToken() });
    await app.register(fastifySession, {
      secret: randomToken(),
      store: new MemoryStore(this.#stored),
      cookieName: this.cookieName('session'),
      // Lax, since the provider's redirect and a colleague's link come from other sites.
      cookie: { secure: this.isSecure, sameSite: 'lax', httpOnly: true },
      saveUninitialized: false,
      rolling: false,
    });
    await app.register(fastifyCsrf, {
      sessionPlugin: '@fastify/session',
      getToken: ({ headers }) => String(headers[csrfHeader]),
    });
    const sweep = setInterval(() => this.#end(hasExpired), 1000).unref();
    app.addHook('preClose', async () => clearInterval(sweep));
  }

  /** The prefix keeps a neighbouring host, such as the site's, from setting the cookie. */
  cookieName(purpose: string): string {
    return `${this.isSecure && this.base === '/' ? '__Host-' : ''}quoin-inbox-${purpose}`;
  }

  /** Signs the browser in under a new id, and sends it to the inbox's page. */
  async start(reply: FastifyReply, user: string, query = ''): Promise<FastifyReply> {
    const { request } = reply;
    const earlier = request.session.signIn;
    await request.session.regenerate();
    this.#end((signIn) => signIn === earlier);
    request.session.options({ path: this.base, maxAge: sessionLifetime });
    request.session.signIn = { user, expiresAt: Date.now() + sessionLifetime };
    // Creates the secret now, or two tabs could each create one.
    reply.generateCsrf();
    return reply.redirect(this.base + query, 303);
  }

  end(reply: FastifyReply, everywhere = false): void {
    const own = signInOf(reply.request);
    reply.clearCookie(this.cookieName('session'), { path: this.base, secure: this.isSecure });
    this.#end((signIn) => signIn === own || (everywhere && signIn.user === own.user));
  }

  /** Calls back if the session ends while this reply is still being sent. */
  onEnd(reply: FastifyReply, callback: () => void): void {
    this.#watchers.set(callback, signInOf(reply.request));
    reply.raw.once('close', () => this.#watchers.delete(callback));
  }

  #end(isConcerned: (signIn: SignIn) => boolean): void {
    for (const [id, { signIn }] of this.#stored)
      if (signIn && isConcerned(signIn)) this.#stored.delete(id);
    for (const [callback, signIn] of this.#watchers) if (isConcerned(signIn)) callback();
  }
}

const hasExpired = ({ expiresAt }: SignIn): boolean => expiresAt <= Date.now();

export function signInOf({ session: { signIn } }: FastifyRequest): SignIn {
  if (signIn && !hasExpired(signIn)) return signIn;
  throw new Refusal('You are not signed in.', 401);
}
