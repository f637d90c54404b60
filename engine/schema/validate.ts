import type { ErrorObject } from 'ajv';
import { childOf, hiding, type Node } from '../source/nodes.ts';
import { errorsOf } from './ajv.ts';
import { explainKeys, explainValue } from './explain.ts';
import { type Findings, interpret } from './interpret.ts';
import type { Schema } from './schema.ts';

const isAboutKey = ({ keyword, propertyName }: ErrorObject): boolean =>
  keyword === 'required' || keyword === 'additionalProperties' || propertyName !== undefined;

/**
 * The value that a node holds under a schema. Whatever is wrong is reported and left out, so the
 * result is safe to walk, though required keys may be missing. `subject` names it in messages.
 */
export function validate(node: Node, schema: Schema, subject: string, findings: Findings): unknown {
  if (node.kind === 'broken') return undefined;
  const holder = { value: interpret(node, schema, findings) ?? null };
  const found = errorsOf(holder.value, schema);
  if (found.length === 0) return holder.value;

  const places = new Map<string, ErrorObject[]>();
  for (const error of found) {
    if (
      error.keyword === 'if' ||
      error.keyword === 'propertyNames' ||
      /\/(?:any|one)Of\//.test(error.schemaPath)
    )
      continue;
    if (!places.has(error.instancePath)) places.set(error.instancePath, []);
    places.get(error.instancePath)?.push(error);
  }
  for (const [pointer, errors] of places) {
    const path = pointer
      .split('/')
      .slice(1)
      .map((key) => key.replaceAll('~1', '/').replaceAll('~0', '~'));
    const place = {
      path,
      name: nameOf(path, subject),
      node: path.reduce((at, key) => childOf(at, key) ?? at, node),
    };
    const valueError = errors.find((error) => !isAboutKey(error));
    if (valueError) {
      if (!holdsBroken(place.node))
        findings.problems.push({ ...explainValue(valueError, place), ...hiding(place.node) });
      remove(holder, ['value', ...path]);
      continue;
    }
    for (const problem of explainKeys(errors, place)) findings.problems.push(problem);
    for (const { params, propertyName } of errors) {
      const key: string | undefined = propertyName ?? params.additionalProperty;
      if (key !== undefined) remove(holder, ['value', ...path, key]);
    }
  }
  return holder.value;
}

// Whatever a broken value should have been, its mistake is reported already.
function holdsBroken(node: Node): boolean {
  if (node.kind === 'mapping')
    return (
      node.entries.size > 0 && [...node.entries.values()].every(({ value }) => holdsBroken(value))
    );
  return node.kind === 'broken';
}

function nameOf(path: string[], subject: string): string {
  const key = path.at(-1);
  if (key === undefined) return subject;
  return /^\d+$/.test(key)
    ? `Item ${Number(key) + 1} of ${nameOf(path.slice(0, -1), subject).replace(/^I/, 'i')}`
    : `"${key}"`;
}

/** Leaves a hole in a list, so that the other items keep their places. */
function remove(value: unknown, [key = '', ...rest]: string[]): void {
  if (typeof value !== 'object' || value === null) return;
  if (rest.length > 0) remove(Reflect.get(value, key), rest);
  else Reflect.deleteProperty(value, key);
}
