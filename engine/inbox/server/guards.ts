// What every request passes before its route. A route needs a session unless it says otherwise.
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { Refusal } from '../../model/refusal.ts';
import { type Sessions, signInOf } from './sessions.ts';
import { isLoopback } from './settings.ts';

declare module 'fastify' {
  interface FastifyContextConfig {
    /** Part of signing in, and so open to all. It must tell nothing of the store. */
    isSignIn?: boolean;
    /** A link on another site may lead here. */
    isLinkable?: boolean;
  }
}

export const privateHeaders = {
  'cache-control': 'no-store',
  // Documents replace this with a policy of their own.
  'content-security-policy': "default-src 'none'; frame-ancestors 'none'; sandbox",
  'cross-origin-opener-policy': 'same-origin',
  'cross-origin-resource-policy': 'same-origin',
  // An address may hold search words. With `no-referrer`, a form would send no Origin either.
  'referrer-policy': 'same-origin',
  'x-content-type-options': 'nosniff',
  'x-robots-tag': 'noindex',
};

/** Without a `url`, browsers come by a loopback address. */
export async function addGuards(app: FastifyInstance, sessions: Sessions, url?: URL) {
  app.addHook('onRequest', async (request, reply) => {
    reply.headers(privateHeaders);
    if (sessions.isSecure) reply.header('strict-transport-security', 'max-age=31536000');
    checkHost(request, url);
    checkSender(request, url?.origin ?? `http://${request.headers.host}`);
    // The session's cookie depends on the scheme, which the settings know better than a proxy.
    request.headers['x-forwarded-proto'] = sessions.isSecure ? 'https' : 'http';
  });
  await sessions.register(app);
  app.addHook('onRequest', (request, reply, done) => {
    if (request.routeOptions.config.isSignIn) return done();
    signInOf(request);
    return request.method === 'GET' ? done() : app.csrfProtection(request, reply, done);
  });
  // A form on any site could send this type without asking first.
  app.removeContentTypeParser('text/plain');
}

// Another site could point its own name at this machine, and would then count as the same origin.
function checkHost({ headers }: FastifyRequest, url?: URL): void {
  const hostname = URL.parse(`http://${headers.host}`)?.hostname ?? '';
  if (url) {
    if (hostname === url.hostname) return;
    throw new Refusal(
      `The inbox answers only at ${url.origin}. A proxy must pass on the Host header.`,
      421,
    );
  }
  const isProxied = Object.keys(headers).some((name) =>
    /^(?:forwarded|via|x-forwarded-.*|x-real-ip)$/.test(name),
  );
  if (isLoopback(hostname) && !isProxied) return;
  throw new Refusal(
    'The inbox answers only on its own machine. Behind a proxy, it needs OpenID Connect.',
    421,
  );
}

/** On loopback, links to the inbox's page are to addresses that no route has. */
export const isLinkable = ({ is404, routeOptions }: FastifyRequest): boolean =>
  is404 || routeOptions.config.isLinkable === true;

// SameSite does not stop another port, or the site next door. A GET counts too, since a download is recorded.
function checkSender(request: FastifyRequest, own: string): void {
  const { headers, method } = request;
  const { origin = own, 'sec-fetch-site': site = 'none', 'sec-fetch-dest': destination } = headers;
  const isLink = method === 'GET' && destination === 'document' && isLinkable(request);
  if (isLink || (origin === own && (site === 'same-origin' || site === 'none'))) return;
  throw new Refusal('Only the inbox itself may ask for this.', 403);
}
