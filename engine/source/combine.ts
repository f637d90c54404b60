// What an include is, and what the keys beside one do.
import { type Problem, quote } from '../diagnostics/problem.ts';
import { nearest } from '../diagnostics/suggest.ts';
import {
  hiding,
  hole,
  list,
  type Mapping,
  mapping,
  type Node,
  type Scalar,
  textOf,
} from './nodes.ts';

export function holdsInclude(node: Node): boolean {
  if (node.kind === 'list') return node.items.some(holdsInclude);
  if (node.kind !== 'mapping') return false;
  for (const [key, { value }] of node.entries)
    if (key === 'include' || holdsInclude(value)) return true;
  return false;
}

export function includeName(node: Node): Scalar | undefined {
  const value = node.kind === 'mapping' ? node.entries.get('include')?.value : undefined;
  return value?.kind === 'scalar' ? value : undefined;
}

export function refuse(problem: Problem, trace: { problems: Problem[] }): Node {
  trace.problems.push(problem);
  return hole('broken', problem.span);
}

/** Applies the keys beside an include to what it holds. */
export function combine(included: Node, own: Mapping, trace: { problems: Problem[] }): Node {
  if (included.kind === 'broken' || own.entries.size === 0) return included;
  if (included.kind === 'mapping')
    return mapping(new Map([...included.entries, ...own.entries]), own.span);
  let result = included;
  for (const [key, entry] of own.entries) {
    if (included.kind !== 'list' || key !== 'limit') {
      const allowed =
        included.kind === 'list'
          ? 'a list, which takes only "limit"'
          : 'a single value, which takes no other key';
      const hint = nearest(key, ['limit']) ? 'Did you mean "limit"?' : `Remove ${quote(key)}.`;
      return refuse(
        {
          code: 'invalid-include',
          span: entry.key,
          message: `This include holds ${allowed}.`,
          hint,
          ...hiding(included),
        },
        trace,
      );
    }
    if (entry.value.kind === 'empty') continue;
    const limit = textOf(entry.value) ?? '';
    if (!/^[1-9]\d*$/.test(limit)) {
      return refuse(
        {
          code: 'invalid-include',
          span: entry.value.span,
          message: '"limit" must be a whole number of 1 or more.',
          hint: 'Write how many items to take, as in limit: 10.',
          ...hiding(included),
        },
        trace,
      );
    }
    result = list(included.items.slice(0, Number(limit)), own.span);
  }
  return result;
}
