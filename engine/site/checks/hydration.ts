// Finds code that only works in the browser, in blocks that say they never run there.
import { posix } from 'node:path';
import type { ESTree } from 'vite';
import { type Problem, quote, type Span } from '../../diagnostics/problem.ts';
import { componentName } from '../../schema/blocks.ts';
import { readText } from '../../source/text.ts';
import type { SiteFiles } from '../context.ts';

type Syntax = ESTree.Node;

/** These give the same in Node as they would in the browser. */
const staticHooks = new Set([
  'useCallback',
  'useContext',
  'useId',
  'useMemo',
  'useRef',
  'useWords',
]);
const endings = ['', '.ts', '.tsx', '.js', '.jsx', '/index.ts', '/index.tsx', '/index.js'];

export async function checkHydration({ folder, blocks }: SiteFiles): Promise<Problem[]> {
  const own = [...blocks.values()].filter(
    ({ builtIn, schema }) => !builtIn && schema?.hydrate === 'never',
  );
  if (own.length === 0) return [];
  const { parseSync } = await import('vite');

  /** The first such use in what `names` of a file draw on, by way of the site's own imports. */
  function search(
    file: string,
    names: string[],
    seen: Set<string>,
  ): { name: string; span: Span } | undefined {
    if (seen.has(`${file} ${names.join()}`)) return undefined;
    seen.add(`${file} ${names.join()}`);
    const { program } = parseSync(file, readText(folder.dir, file).text);
    const follow = (from: string, wanted: string[]) => {
      const path = posix.join(posix.dirname(file), from);
      const found = endings
        .map((ending) => path + ending)
        .find((each) => folder.blockFiles.includes(each));
      return from.startsWith('.') && found && /\.[jt]sx?$/.test(found)
        ? search(found, wanted, seen)
        : undefined;
    };
    const used = [...reachedFrom(program.body, names)];
    for (const node of used) {
      const use = browserOnly(node, program.body);
      if (use) return { name: use.name, span: { file, start: use.start, end: use.end } };
    }
    const mentioned = new Set([...names, ...used.flatMap((node) => nameOf(node) ?? [])]);
    for (const statement of program.body) {
      const found = importsOf(statement, names, mentioned)
        .map(([from, wanted]) => follow(from, wanted))
        .find(Boolean);
      if (found) return found;
    }
    return undefined;
  }

  return own.flatMap(({ type }) => {
    const use = search(`_blocks/${type}/${componentName(type)}.tsx`, ['default'], new Set());
    if (!use) return [];
    const mode =
      use.name.startsWith('on') || /State|Reducer/.test(use.name) ? 'interaction' : 'visible';
    return {
      code: 'needs-hydration',
      span: use.span,
      message: `The block ${quote(type)} never runs in the browser, so ${use.name} does nothing there.`,
      hint: `In _blocks/${type}/schema.json, write "hydrate": "${mode}", or "load" if it must run at once.`,
    };
  });
}

function* nodesIn(value: unknown): Generator<Syntax> {
  if (typeof value !== 'object' || value === null) return;
  if ('type' in value) yield value as Syntax;
  for (const child of Object.values(value)) yield* nodesIn(child);
}

const nameOf = (node: Syntax | null | undefined): string | undefined =>
  node?.type === 'Identifier' || node?.type === 'JSXIdentifier' ? node.name : undefined;

function declaredBy(statement: Syntax | null): (string | undefined)[] {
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
function* reachedFrom(body: Syntax[], names: string[]): Generator<Syntax> {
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

/** An event handler, or a hook from a package. The site's own hooks are looked into instead. */
function browserOnly(
  node: Syntax,
  body: Syntax[],
): { name: string; start: number; end: number } | undefined {
  if (node.type === 'JSXAttribute') {
    const name = nameOf(node.name) ?? '';
    return /^on[A-Z]/.test(name) ? { ...node.name, name } : undefined;
  }
  if (node.type !== 'CallExpression') return undefined;
  const callee = node.callee.type === 'MemberExpression' ? node.callee.property : node.callee;
  const name = nameOf(callee) ?? '';
  const isOwn = (statement: Syntax) =>
    declaredBy(statement).includes(name) ||
    importsOf(statement, [], new Set([name])).some(([from]) => from.startsWith('.'));
  return /^use[A-Z]/.test(name) && !staticHooks.has(name) && !body.some(isOwn)
    ? { ...callee, name }
    : undefined;
}

/** Where a statement fetches any of the `exported` or `mentioned` names, and what they are called there. */
function importsOf(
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
