import type { FastifyError, FastifyInstance, FastifyRequest } from 'fastify';
import { Failure } from '../../model/failure.ts';
import { Refusal } from '../../model/refusal.ts';
import type { Refused } from '../protocol.ts';
import { type Notice, sendNotice } from './documents.ts';

export type Report = (problem: string) => void;

/** Answers the inbox's page with JSON, and a person with a page. */
export function handleErrors(
  app: FastifyInstance,
  signedOut: (request: FastifyRequest) => Notice,
  report: Report,
): void {
  app.setNotFoundHandler(() => {
    throw new Refusal('The inbox has no such address.', 404);
  });
  app.setErrorHandler((error: FastifyError, request, reply) => {
    const { status, message } = refusalFor(error);
    if (status >= 500) report(`A request failed: ${describeFault(error)}`);
    // A download that fails at its start has set these already.
    reply.code(status).removeHeader('content-disposition').removeHeader('content-length');
    if (!request.headers.accept?.includes('text/html'))
      return reply.type('application/json').send({ message } satisfies Refused);
    const notice = { title: 'That did not work', text: message };
    return sendNotice(reply, status === 401 ? signedOut(request) : notice);
  });
}

function refusalFor(error: FastifyError): Refusal {
  if (error instanceof Refusal) return error;
  const { message, statusCode = 500 } = error;
  if (['FST_CSRF_MISSING_SECRET', 'FST_CSRF_INVALID_TOKEN'].includes(error.code))
    return new Refusal('This page is out of date. Load it again.', 403);
  if (statusCode < 500) return new Refusal(`The request is not valid: ${message}`, statusCode);
  return new Refusal('The leads cannot be read or changed just now. Try again shortly.', 503);
}

/** The kind of a fault and its place. A database's message may quote an answer or a search. */
export function describeFault(error: unknown): string {
  if (error instanceof Failure) return error.message;
  if (!(error instanceof Error)) return 'unknown';
  const kind = 'code' in error ? String(error.code) : error.constructor.name;
  const frames = error.stack?.slice(error.stack.indexOf(error.message) + error.message.length);
  return [kind, /at .*/.exec(frames ?? '')?.[0]].filter(Boolean).join(' ');
}
