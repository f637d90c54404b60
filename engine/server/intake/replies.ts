// What a post is answered with: JSON for a script, and a page or a redirect for a plain form.
import type { FastifyReply } from 'fastify';
import type { FieldErrors } from '../../model/form.ts';
import type { Receiving, Release, ReplyPage } from '../../model/release.ts';
import type { Match } from './match.ts';
import { wantsPage } from './post.ts';
import type { Post } from './post.ts';
import { outdatedPage, refusalPage, successPage, successUrl } from './reply-pages.ts';

const messages = {
  400: 'The post could not be read.',
  403: 'This site does not take posts from that origin.',
  409: 'This form has changed since you opened it. Copy your answers, and reload the page.',
  413: 'The post is too large.',
  415: 'Post JSON, multipart/form-data or application/x-www-form-urlencoded.',
  422: 'Some answers are missing or wrong.',
  429: 'Too many posts. Try again in a minute.',
  503: 'The post could not be stored. Try again later.',
};

type RefusalStatus = keyof typeof messages;

export const isRefusalStatus = (status: number): status is RefusalStatus => status in messages;

/** A post that has been read, and is still to be answered. */
interface Exchange {
  reply: FastifyReply;
  release: Release<Receiving>;
  post: Post;
}

/** Refuses a script's post, or a plain form's whose answers could not be read. */
export function refuse(reply: FastifyReply, status: RefusalStatus, errors: FieldErrors = {}) {
  reply.code(status);
  if (wantsPage(reply.request))
    return reply.type('text/plain; charset=utf-8').send(messages[status]);
  return reply.send(status === 422 ? { errors } : { message: messages[status], errors });
}

export function turnDown(
  exchange: Exchange,
  match: Match,
  status: RefusalStatus,
  errors: FieldErrors = {},
): FastifyReply {
  const { reply, release, post } = exchange;
  if (!post.plain) return refuse(reply, status, errors);
  const refusal = { answers: match.answers, errors, consented: post.ticked };
  return sendPage(exchange, status, refusalPage(release.manifest, match, refusal));
}

/** Answers a post whose form is not in this release, and was not found among the earlier ones. */
export function refuseOutdated(exchange: Exchange, status: 409 | 503): FastifyReply {
  const { reply, release, post } = exchange;
  const { variant, filling } = post.envelope;
  if (!variant) {
    reply.callNotFound();
    return reply;
  }
  if (post.plain) return sendPage(exchange, status, outdatedPage(release.manifest, post));
  if (filling || status === 503) return refuse(reply, status);
  // The script of Quoin's first release, which sends no filling, shows a server's words only at a field.
  const names = Object.keys(post.given);
  return refuse(reply, 422, Object.fromEntries(names.map((name) => [name, messages[409]])));
}

export function confirm(exchange: Exchange, match: Match, id: string): FastifyReply {
  const { reply, release, post } = exchange;
  if (!post.plain) return reply.code(201).send({ id });
  const url = successUrl(release.manifest, match, reply.request.headers.origin);
  return url ? reply.redirect(url, 303) : sendPage(exchange, 200, successPage(release.manifest));
}

function sendPage({ reply, release }: Exchange, status: number, page: ReplyPage): FastifyReply {
  return reply.code(status).type('text/html; charset=utf-8').send(release.renderReply(page));
}
