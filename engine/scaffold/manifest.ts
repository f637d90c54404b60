// The package.json of a site's project.
import { existsSync, readFileSync } from 'node:fs';
import { basename, dirname, join, relative, resolve, sep } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { enginePath } from '../system/paths.ts';
import { isRecord } from '../schema/schema.ts';
import { Failure, messageOf } from '../model/failure.ts';
import { json } from './files.ts';

type Section = 'scripts' | 'dependencies' | 'devDependencies' | 'allowScripts';
type Manifest = Partial<Record<Section, Record<string, unknown>>> & Record<string, unknown>;

const scripts = {
  dev: 'quoin dev',
  check: 'quoin check --strict',
  build: 'quoin build',
  start: 'quoin serve',
  typecheck: 'quoin schemas && tsc',
};

/** The text of `dir`'s package.json with what a site needs added, unless it lacks nothing. */
export function projectManifest(dir: string, from?: string): string | undefined {
  const own = readManifest(dir);
  const engine = readManifest(enginePath()) ?? {};
  const source =
    from === undefined ? (versionOf('quoin', own) ?? ownSource(dir)) : given(from, dir);
  const tools = ['@types/react', 'typescript'].filter((name) => !versionOf(name, own));
  const manifest: Manifest = { ...(own ?? { private: true, type: 'module' }) };
  const add = (section: Section, entries: Record<string, unknown> = {}) => {
    manifest[section] = { ...manifest[section], ...entries };
  };
  add('scripts', { ...scripts, ...own?.scripts });
  add(own?.devDependencies?.quoin ? 'devDependencies' : 'dependencies', { quoin: source });
  add('devDependencies', Object.fromEntries(tools.map((name) => [name, versionOf(name, engine)])));
  add('allowScripts', { ...engine.allowScripts, ...own?.allowScripts });
  return isDeepStrictEqual(manifest, own) ? undefined : json(manifest);
}

function readManifest(dir: string): Manifest | undefined {
  const file = join(dir, 'package.json');
  if (!existsSync(file)) return undefined;
  try {
    const manifest: unknown = JSON.parse(readFileSync(file, 'utf8').replace(/^\uFEFF/, ''));
    if (isRecord(manifest)) return manifest;
    throw new Error('It holds no object.');
  } catch (error) {
    throw new Failure(`${file} cannot be read, so nothing was written. ${messageOf(error)}`);
  }
}

const versionOf = (name: string, manifest?: Manifest): unknown =>
  manifest?.dependencies?.[name] ?? manifest?.devDependencies?.[name];

// Whoever holds the name "quoin" in the registry is not us, so a bare version is never a source.
const remote = /^(?:(?:git(?:\+\w+)?|https?):\/\/|(?:github|gitlab|bitbucket):|git@)\S+$/;

function given(from: string, dir: string): string {
  const source = sourceFor(dir, from, '.');
  if (source) return source;
  throw new Failure(`"${from}" is neither a git URL nor the path of a tarball or folder.`, 2);
}

/** Where the running copy came from: a checkout, or whatever the project that installed it names. */
function ownSource(dir: string): string {
  const parent = dirname(enginePath());
  if (basename(parent) !== 'node_modules') return asPath(dir, enginePath());
  const host = dirname(parent);
  const named = versionOf('quoin', readManifest(host));
  const source = typeof named === 'string' && sourceFor(dir, named, host);
  if (source) return source;
  throw new Failure('Say where the site installs Quoin from: add --from <git URL or tarball>.', 2);
}

/** `named`, which may be a path relative to `base`, as a dependency of `dir`. */
function sourceFor(dir: string, named: string, base: string): string | undefined {
  if (remote.test(named)) return named;
  const path = resolve(base, named.replace(/^file:/, ''));
  const isPackage = existsSync(
    /\.(?:tgz|tar(?:\.gz)?)$/.test(path) ? path : join(path, 'package.json'),
  );
  return isPackage ? asPath(dir, path) : undefined;
}

/** Relative only inside the project, so that the project can be moved. */
function asPath(dir: string, path: string): string {
  const inside = resolve(path).startsWith(resolve(dir) + sep);
  return `file:${(inside ? relative(dir, path) : resolve(path)).replaceAll(sep, '/')}`;
}
