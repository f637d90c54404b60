// What the parts of a JavaScript module's syntax tree declare, mention and import.
import type { ESTree } from 'vite';

export type Syntax = ESTree.Node;

function* nodesIn(value: unknown): Generator<Syntax> {
  if (typeof value !== 'object' || value === null) return;
  if ('type' in value) yield value as Syntax;
  for (const child of Object.values(value)) yield* nodesIn(child);
}

export const nameOf = (node: Syntax | null | undefined): string | undefined =>
  node?.type === 'Identifier' || node?.type === 'JSXIdentifier' ? node.name : undefined;

export function declaredBy(statement: Syntax | null): (string | undefined)[] {
  if (statement?.type === 'ExportDefaultDeclaration') return ['default'];
  if (statement?.type === 'ExportNamedDeclaration')
    return statement.source
      ? []
      : [
          ...declaredBy(statement.declaration),
          ...statement.specifiers.map(({ exported }) => nameOf(exported)),
        ];
  if (statement?.type === 'VariableDeclaration')
    return statement.declarations.map(({ id }) => nameOf(id));
  return statement?.type === 'FunctionDeclaration' ? [nameOf(statement.id)] : [];
}

/** The nodes of the declarations of `names`, and of those that they mention in turn. */
export function* reachedFrom(body: Syntax[], names: string[]): Generator<Syntax> {
  const wanted = new Set(names);
  const left = new Set(body);
  for (const name of wanted)
    for (const statement of left) {
      if (!declaredBy(statement).includes(name)) continue;
      left.delete(statement);
      for (const node of nodesIn(statement)) {
        wanted.add(nameOf(node) ?? '');
        yield node;
      }
    }
}

/** Where a statement fetches any of the `exported` or `mentioned` names, and what they are called there. */
export function importsOf(
  statement: Syntax,
  exported: string[],
  mentioned: Set<string>,
): [string, string[]][] {
  if (statement.type === 'ExportAllDeclaration') return [[statement.source.value, exported]];
  if (statement.type === 'ExportNamedDeclaration' && statement.source) {
    const { source, specifiers } = statement;
    return specifiers
      .filter((each) => exported.includes(nameOf(each.exported) ?? ''))
      .map(({ local }) => [source.value, [nameOf(local) ?? '']]);
  }
  if (statement.type !== 'ImportDeclaration') return [];
  return statement.specifiers
    .filter(({ local }) => mentioned.has(local.name))
    .map((each) => [
      statement.source.value,
      [each.type === 'ImportSpecifier' ? (nameOf(each.imported) ?? '') : 'default'],
    ]);
}
