// Gives written text its meaning. `no` is a language or a boolean as the schema says.
import type { Problem, Span } from '../diagnostics/problem.ts';
import type { Mapping, Node, Scalar } from '../source/nodes.ts';
import { asBoolean, asNumber } from '../source/scalars.ts';
import { needsQuotes } from '../source/yaml/slip.ts';
import { branchesOf, mapValues, propertyOf, type Schema, setOwn, typesOf } from './schema.ts';

export interface Findings {
  problems: Problem[];
  /** Where `sample: true` stands. */
  samples: Span[];
}

export function interpret(node: Node, declared: Schema, findings: Findings): unknown {
  const schema = branchFor(node, declared);
  switch (node.kind) {
    case 'scalar':
      return interpretScalar(node, schema, findings);
    case 'mapping':
      return interpretMapping(node, schema, findings);
    case 'list':
      // Each block is read later, by its own schema.
      if (schema.format === 'blocks') return node.items.map(() => ({}));
      return node.items.map((item) => {
        const value = interpret(item, schema.items ?? {}, findings);
        return value ?? (schema.items?.minLength === 0 ? '' : null);
      });
    default:
      return undefined;
  }
}

/** The branch of an anyOf or oneOf that a value is meant for. */
export function branchFor(node: Node, schema: Schema): Schema {
  const branches = branchesOf(schema);
  if (!branches) return schema;
  const ofType = (...types: string[]) =>
    branches.filter((branch) => typesOf(branch).some((type) => types.includes(type)));
  if (node.kind === 'list') return ofType('array')[0] ?? schema;
  if (node.kind === 'mapping') {
    const objects = ofType('object');
    return (
      objects.find((branch) => branch.required?.every((key) => node.entries.has(key))) ??
      objects[0] ??
      schema
    );
  }
  if (node.kind !== 'scalar') return schema;
  const typed = branches.find((branch) => typeof asType(node.text, typesOf(branch)) !== 'string');
  return typed ?? ofType('string')[0] ?? schema;
}

/** Whether a mapping is marked as stand-in content. */
export function isSample(node: Node): boolean {
  const mark = node.kind === 'mapping' ? node.entries.get('sample')?.value : undefined;
  return mark?.kind === 'scalar' && asBoolean(mark.text) === true;
}

export function asType(text: string, types: string[]): unknown {
  const wantsNumber = types.includes('number') || types.includes('integer');
  const number = wantsNumber ? asNumber(text) : undefined;
  if (number !== undefined) return number;
  return (types.includes('boolean') ? asBoolean(text) : undefined) ?? text;
}

function interpretScalar(node: Scalar, schema: Schema, { problems }: Findings): unknown {
  if (node.text.trim() === '') return schema.minLength === 0 ? '' : undefined;
  const value = asType(withoutCurlyQuotes(node, schema, problems), typesOf(schema));
  if (node.cutOff && typeof value === 'string' && !schema.enum) {
    problems.push({
      code: 'text-became-comment',
      span: { ...node.span, end: node.span.end + node.cutOff.length },
      message: `The rest of this line, from the #, became a comment. The value is only ${JSON.stringify(value)}.`,
      hint: `Put it in quotes: ${JSON.stringify(value + node.cutOff)}. If it is a comment, put a space after the #.`,
    });
  }
  return value;
}

/** A word processor's quotes are fine in prose. Round a link, a name or a colour they are a slip. */
function withoutCurlyQuotes(node: Scalar, schema: Schema, problems: Problem[]): string {
  const inner = /^[“”‘„](.*)[”“’]$/.exec(node.text)?.[1];
  if (inner === undefined) return node.text;
  const isCode =
    schema.enum ?? schema.pattern ?? (schema.format && !schema.format.endsWith('markdown'));
  if (inner !== '' && !isCode && schema.type === 'string') return node.text;
  const message = 'These quotes are curly, so they became part of the value.';
  const problem = needsQuotes(node.span, inner, message, node.raw === node.text);
  problems.push({ ...problem, hint: `Type straight quotes: ${JSON.stringify(inner)}` });
  return inner;
}

function interpretMapping(node: Mapping, schema: Schema, findings: Findings): unknown {
  const result: Record<string, unknown> = {};
  for (const [key, entry] of node.entries) {
    if (
      key === 'sample' &&
      entry.value.kind === 'scalar' &&
      asBoolean(entry.value.text) !== undefined
    ) {
      if (isSample(node)) findings.samples.push(entry.key);
      continue;
    }
    const property = propertyOf(schema, key);
    if (property?.formOption) continue;
    // An unknown key stays, whatever it holds, for the validator to find.
    const value = property ? interpret(entry.value, property, findings) : null;
    if (value !== undefined) setOwn(result, key, value);
  }
  for (const [key, fallback] of defaultsOf(schema))
    result[key] ??= typeof fallback === 'object' ? structuredClone(fallback) : fallback;
  return result;
}

const defaults = new WeakMap<Schema, [string, unknown][]>();

function defaultsOf(schema: Schema): [string, unknown][] {
  let known = defaults.get(schema);
  if (!known) {
    const all = Object.entries(mapValues(schema.properties ?? {}, (property) => property.default));
    defaults.set(schema, (known = all.filter(([, fallback]) => fallback !== undefined)));
  }
  return known;
}
