import type { FastifyInstance, FastifyReply } from 'fastify';
import { Refusal } from '../../model/refusal.ts';
import type { Leads } from '../leads/types.ts';
import type { Api } from '../protocol.ts';
import { found } from './found.ts';
import { requestSchemas } from './requests.ts';
import { type Sessions, signInOf } from './sessions.ts';

type Handlers = {
  [Call in keyof Api]: (
    request: Api[Call]['request'],
    user: string,
    reply: FastifyReply,
  ) => Promise<Api[Call]['reply']>;
};

export function apiRoutes(
  app: FastifyInstance,
  leads: Leads,
  sessions: Sessions,
  isPreview: boolean,
): void {
  const handlers: Handlers = {
    'GET /session': async (_request, user, reply) => ({
      user,
      csrfToken: reply.generateCsrf(),
      expiresAt: new Date(signInOf(reply.request).expiresAt).toISOString(),
      isPreview,
      retentionDays: leads.retentionDays,
    }),
    'POST /sign-out': async ({ everywhere }, _user, reply) => {
      sessions.end(reply, everywhere);
      return { next: sessions.base };
    },
    'GET /leads': ({ after, ...filter }) => leads.list(filter, after),
    'GET /choices': () => leads.choices(),
    'GET /lead': ({ id }) => found(leads.detail(id)),
    'POST /state': ({ id, state }) => found(leads.setState(id, state)),
    'POST /note': ({ id, text }, user) => {
      if (!text.trim()) throw new Refusal('The note is empty.');
      return found(leads.addNote(id, text, user));
    },
    'POST /release': ({ id }) => found(leads.release(id)),
    'POST /retry': ({ id, channel }) => found(leads.retry(id, channel)),
    'GET /overview': () => leads.overview(),
    'GET /warnings': () => leads.warnings(),
    'GET /person': async ({ email }) => ({ leads: await leads.person(email) }),
    'POST /erase': async ({ ids }, user) => ({ erased: await leads.erase(ids, user) }),
    'GET /audit': () => leads.audit(),
  };
  for (const [call, handle] of Object.entries(handlers)) {
    const [method = '', url = ''] = call.split(' ');
    app.route({
      method,
      url,
      schema: requestSchemas[call as keyof Api],
      handler: (request, reply) => {
        const input = method === 'GET' ? request.query : request.body;
        return handle(input as never, signInOf(request).user, reply);
      },
    });
  }
}
