// The preview has refused other hosts already, and listens on loopback alone.
import type { FastifyError, FastifyInstance, FastifyRequest } from 'fastify';
import { Failure } from '../../model/failure.ts';
import { Refusal } from '../../model/refusal.ts';
import { editorPath, requestIdHeader } from '../protocol.ts';
import { EditRefusal } from './refusal.ts';

export function addGuards(app: FastifyInstance): void {
  app.addHook('onRequest', async (request, reply) => {
    reply.headers({
      'cache-control': 'no-store',
      'x-content-type-options': 'nosniff',
      'cross-origin-resource-policy': 'same-origin',
    });
    if (isForeign(request)) throw new Refusal('Only the editor itself may ask for this.', 403);
  });
  // A form on any site could send this type without asking first.
  app.removeContentTypeParser('text/plain');
  app.setNotFoundHandler(() => {
    throw new Refusal('The editor has no such address.', 404);
  });
  app.setErrorHandler((error: FastifyError, { routeOptions }, reply) => {
    const isTooLarge = error.code === 'FST_ERR_CTP_BODY_TOO_LARGE';
    const message = isTooLarge
      ? `This is larger than the limit of ${routeOptions.bodyLimit / 2 ** 20} MB.`
      : error.message;
    // A browser that is cut off while it sends would report a lost connection, and not this.
    if (isTooLarge) reply.removeHeader('connection');
    if (error instanceof Refusal) {
      const reason = error instanceof EditRefusal ? error.reason : undefined;
      return reply.code(error.status).send({ message, reason });
    }
    const status = error instanceof Failure ? 400 : (error.statusCode ?? 500);
    if (status === 500) console.error(error);
    return reply.code(status).send({ message });
  });
}

function isForeign({ headers, host, method, routeOptions }: FastifyRequest): boolean {
  const { origin = `http://${host}`, 'sec-fetch-site': site = 'none' } = headers;
  // A link from anywhere may open the editor's page, which does nothing by being opened.
  const isOpening =
    method === 'GET' && routeOptions.url === editorPath && headers['sec-fetch-dest'] === 'document';
  return origin !== `http://${host}` || !(site === 'same-origin' || site === 'none' || isOpening);
}

const mostRemembered = 50;

/** Does the work of a request once, however often it is sent. A refusal is not remembered. */
export function onceEach() {
  const replies = new Map<string, Promise<unknown>>();
  return (request: FastifyRequest, work: () => Promise<unknown>): Promise<unknown> => {
    const id = request.headers[requestIdHeader];
    if (typeof id !== 'string') return work();
    const key = `${request.url} ${id}`;
    const reply = replies.get(key) ?? work();
    replies.set(key, reply);
    reply.catch(() => replies.delete(key));
    for (const old of [...replies.keys()].slice(0, -mostRemembered)) replies.delete(old);
    return reply;
  };
}
