import { create as attachment } from 'content-disposition';
import type { FastifyInstance } from 'fastify';
import type { Download, Leads } from '../leads/types.ts';
import type { Downloads } from '../protocol.ts';
import { describeFault, type Report } from './errors.ts';
import { found } from './found.ts';
import { requestSchemas } from './requests.ts';
import { type Sessions, signInOf } from './sessions.ts';

type Handlers = {
  [Path in keyof Downloads]: (query: Downloads[Path], user: string) => Promise<Download>;
};

export function downloadRoutes(
  app: FastifyInstance,
  leads: Leads,
  sessions: Sessions,
  report: Report,
): void {
  const handlers: Handlers = {
    '/file': (file, user) => found(leads.file(file, user), 'file'),
    '/export': ({ format, ...filter }, user) => leads.export(filter, format, user),
    '/person/export': ({ email, format }, user) => leads.exportPerson(email, format, user),
  };
  for (const [path, open] of Object.entries(handlers)) {
    app.get(path, { schema: requestSchemas[path as keyof Downloads] }, async (request, reply) => {
      sessions.onEnd(reply, () => reply.raw.destroy());
      const { name, type, size, body } = await open(request.query as never, signInOf(request).user);
      // The browser may have left while the store was busy, and an export holds a connection to it.
      if (reply.raw.destroyed) return void body.destroy();
      // Fastify then cuts the connection, so that the browser does not take a part for the whole.
      body.once('error', (error) => {
        if (reply.raw.headersSent) report(`A download broke off: ${describeFault(error)}`);
      });
      if (size !== undefined) reply.header('content-length', size);
      return reply.type(type).header('content-disposition', attachment(name)).send(body);
    });
  }
}
