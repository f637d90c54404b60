// The shape of each request, which Fastify holds it to.
import type { FastifySchema, FastifySchemaValidationError } from 'fastify';
import { Refusal } from '../../model/refusal.ts';
import { cursorPattern } from '../leads/types.ts';
import { type Api, type Downloads, limits } from '../protocol.ts';

// PostgreSQL cannot hold a NUL.
const text = (maxLength: number) => ({ type: 'string', maxLength, pattern: '^[^\\u0000]*$' });
const name = text(1000);
const id = { type: 'string', pattern: '^[\\w-]{1,64}$' };
const time = {
  type: 'string',
  format: 'date-time',
  pattern: '^[\\d-]{10}T\\d\\d:\\d\\d:[0-5]\\d\\.\\d{3}Z$',
};
const format = { enum: ['csv', 'xlsx', 'json'] };
const states = ['new', 'handled', 'spam'];

const filter = {
  search: text(limits.search),
  form: name,
  topic: name,
  since: time,
  before: time,
  state: { enum: [...states, 'quarantined', 'all'] },
  delivery: { enum: ['stored', 'waiting', 'failing', 'sent'] },
};

// A mistyped filter must not export more than was meant.
const object = (required: object, optional: object = {}) => ({
  type: 'object',
  required: Object.keys(required),
  properties: { ...required, ...optional },
  additionalProperties: false,
});

export const requestSchemas: Record<keyof Api | keyof Downloads, FastifySchema> = {
  'GET /session': {},
  'POST /sign-out': { body: object({}, { everywhere: { type: 'boolean' } }) },
  'GET /leads': {
    querystring: object({}, { ...filter, after: { type: 'string', pattern: cursorPattern } }),
  },
  'GET /choices': {},
  'GET /lead': { querystring: object({ id }) },
  'POST /state': { body: object({ id, state: { enum: states } }) },
  'POST /note': { body: object({ id, text: text(limits.note) }) },
  'POST /release': { body: object({ id }) },
  'POST /retry': { body: object({ id }, { channel: name }) },
  'GET /overview': {},
  'GET /warnings': {},
  'GET /person': { querystring: object({ email: name }) },
  'POST /erase': { body: object({ ids: { type: 'array', maxItems: limits.ids, items: id } }) },
  'GET /audit': {},
  '/file': {
    querystring: object({
      id,
      revision: { type: 'integer', minimum: 1, maximum: 2 ** 31 - 1 },
      field: name,
    }),
  },
  '/export': { querystring: object({ format }, filter) },
  '/person/export': { querystring: object({ email: name, format }) },
};

/** Ajv's own words would show a person a regular expression. */
export function refuseRequest([error]: FastifySchemaValidationError[]): Refusal {
  const { keyword, params = {}, instancePath = '' } = error ?? {};
  const key = instancePath.split('/')[1];
  const subject = key ? `The value of "${key}"` : 'The request';
  const limit = Number(params.limit).toLocaleString('en');
  const problems: Record<string, string> = {
    required: `lacks "${String(params.missingProperty)}"`,
    additionalProperties: `has "${String(params.additionalProperty)}", which the inbox does not know`,
    enum: `must be one of: ${[params.allowedValues].flat().join(', ')}`,
    maxLength: `is longer than ${limit} characters`,
    maxItems: `has more than ${limit} entries`,
  };
  return new Refusal(`${subject} ${problems[keyword ?? ''] ?? 'cannot be understood'}.`);
}
