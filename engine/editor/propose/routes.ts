import type { FastifyInstance } from 'fastify';
import { withScratch } from '../../diff/git.ts';
import { Failure } from '../../model/failure.ts';
import { printable } from '../../model/text.ts';
import { explain, ProposalFailure } from './failure.ts';
import { propose } from './propose.ts';
import {
  comparisonPath,
  maxNote,
  maxTitle,
  type Proposed,
  type ProposeRequest,
} from './protocol.ts';
import { Repository, type RepositoryOptions } from './repository.ts';
import { comparison, review } from './review.ts';

const body = {
  type: 'object',
  required: ['version', 'title', 'files'],
  properties: {
    version: { type: 'string' },
    title: { type: 'string', maxLength: maxTitle },
    note: { type: 'string', maxLength: maxNote },
    files: { type: 'array', minItems: 1, items: { type: 'string' } },
    addToEarlier: { type: 'boolean' },
    despiteErrors: { type: 'boolean' },
  },
};

/** The routes of `ProposeApi`. They have no guard of their own against other origins. */
export async function proposeRoutes(
  app: FastifyInstance,
  options: RepositoryOptions,
): Promise<void> {
  const inRepository = <Result>(work: (repository: Repository) => Promise<Result>) =>
    withScratch(async (scratch) => work(await Repository.open(options, scratch)));
  let latest: { key: string; result: Promise<Proposed> } | undefined;

  app.setErrorHandler((error, _request, reply) => {
    if (error instanceof Failure) return reply.code(409).send(explain(error));
    throw error;
  });

  app.get('/review', () => inRepository(review));
  app.get(comparisonPath, async (_request, reply) => {
    const html = await inRepository(comparison);
    return reply.type('text/html; charset=utf-8').send(html);
  });

  // One at a time. A second click gets the answer of the first, unless that failed.
  app.post<{ Body: ProposeRequest }>('/propose', { schema: { body } }, (request) => {
    if (printable(request.body.title).trim() === '')
      throw new ProposalFailure('Give the proposal a title.');
    const key = JSON.stringify(request.body);
    if (latest?.key === key) return latest.result;
    const result = Promise.allSettled([latest?.result]).then(() =>
      inRepository((repository) => propose(repository, request.body)),
    );
    const own = (latest = { key, result });
    result.catch(() => (own.key = ''));
    return result;
  });
}
