import { Ajv, type ErrorObject, type Options, type ValidateFunction } from 'ajv';
import { fullFormats } from 'ajv-formats/dist/formats.js';
import { isDate } from '../model/dates.ts';
import { isEmailAddress } from '../model/email.ts';
import { branchesOf, mapChildren, type Schema, typesOf } from './schema.ts';
import { shippedValidator } from './shipped-validators.ts';

/** Formats that mark a value for work at build time; that work does their checking. */
const marks = [
  'link',
  'asset',
  'icon',
  'embed',
  'markdown',
  'inline-markdown',
  'page-markdown',
  'form',
  'anchor',
  'image',
  'blocks',
  'pages',
];

export const formats = {
  ...fullFormats,
  date: isDate,
  // JSON Schema's own takes only ASCII.
  email: (text: string) => (fullFormats.email as RegExp).test(text) || isEmailAddress(text),
  ...Object.fromEntries(marks.map((mark) => [mark, true])),
};

export const createAjv = (options: Options): Ajv =>
  new Ajv({
    ...options,
    strictTypes: false,
    strictTuples: false,
    validateSchema: false,
    ownProperties: true,
    formats,
    keywords: [
      'patternHint',
      'sameLengthAs',
      'fixesField',
      // Every block's code now loads only where it is needed, but schemas may still ask for that.
      'lazy',
      { keyword: 'hydrate', metaSchema: { enum: ['never', 'interaction', 'visible', 'load'] } },
      {
        keyword: 'staticWhen',
        metaSchema: {
          type: 'object',
          minProperties: 1,
          additionalProperties: { type: ['string', 'number', 'boolean'] },
        },
      },
      'opensPage',
      'policy',
      { keyword: 'showsPage', metaSchema: { enum: ['title', 'article', 'docs'] } },
      { keyword: 'usesSearch', metaSchema: { type: 'boolean' } },
      { keyword: 'keywords', metaSchema: { type: 'array', items: { type: 'string' } } },
      'formOption',
      { keyword: 'structuredData', metaSchema: { enum: ['FAQPage'] } },
    ],
  });

let shared: Ajv | undefined;
const sharedAjv = () =>
  (shared ??= createAjv({ allErrors: true, verbose: true, code: { optimize: false } }));

const compiled = new WeakMap<Schema, ValidateFunction>();

export const compileWith = (ajv: Ajv, schema: Schema): ValidateFunction =>
  ajv.compile(branchByType(schema));

/** Compiles on first use, so that a site pays only for the blocks it has. */
function validatorFor(schema: Schema): ValidateFunction {
  const validate = compiled.get(schema) ?? compileWith(sharedAjv(), schema);
  compiled.set(schema, validate);
  return validate;
}

export function errorsOf(value: unknown, schema: Schema): ErrorObject[] {
  if (shippedValidator(schema, formats)?.(value)) return [];
  const validate = validatorFor(schema);
  return validate(value) ? [] : (validate.errors ?? []);
}

/** The first thing wrong with a schema itself. Throws for an unknown keyword or format. */
export function schemaFault(schema: Schema): { path: string[]; message: string } | undefined {
  const ajv = sharedAjv();
  if (ajv.validateSchema(schema) === true) return void validatorFor(schema);
  const { instancePath = '', message = '', params = {} } = ajv.errors?.[0] ?? {};
  const path = instancePath.split('/').slice(1);
  const choices = Array.isArray(params.allowedValues) ? `: ${params.allowedValues.join(', ')}` : '';
  return { path, message: `${path.join('.')} ${message}${choices}.` };
}

// A failed anyOf reports every branch. Where the kind of value picks one, only that one should.
function branchByType(schema: Schema): Schema {
  const copy = mapChildren(schema, branchByType);
  const branches = branchesOf(copy);
  const types = branches?.flatMap(typesOf) ?? [];
  if (
    !branches?.every((branch) => typesOf(branch).length > 0) ||
    new Set(types).size < types.length
  )
    return copy;
  const { anyOf: _anyOf, oneOf: _oneOf, ...rest } = copy;
  // oxlint-disable-next-line unicorn/no-thenable -- a JSON Schema keyword
  const cases = branches.map((branch) => ({ if: { type: typesOf(branch) }, then: branch }));
  return { ...rest, type: types, allOf: [...(rest.allOf ?? []), ...cases] };
}
