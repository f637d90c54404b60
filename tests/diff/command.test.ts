import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { bin, cleanEnv, quoin } from '../support/command.ts';
import { readFolder, repository, tempFolder, tempSite } from '../support/folders.ts';
import {
  commit,
  diffSite,
  edit,
  git,
  hero,
  nothing,
  page,
  repositoryWith,
  svg,
} from './support.ts';

const retitled = { 'index.yaml': page(hero('Hello')) };
const changedHome = [{ route: '/', status: 'changed', files: ['index.yaml'] }];

test('prints the documented JSON, and leaves the repository and no scratch files behind', async () => {
  const { root, site } = repositoryWith({});
  git(root, 'config', 'core.splitIndex', 'true');
  edit(site, { 'index.yaml': page(hero('Staged')) });
  git(root, 'add', '--all');
  edit(site, retitled);
  const [before, scratch] = [readFolder(root), tempFolder()];
  const { status, stdout } = await quoin(['diff', 'HEAD', '--format', 'json'], {
    cwd: root,
    env: { TMPDIR: scratch, NODE_DISABLE_COMPILE_CACHE: '1' },
  });
  expect(status).toBe(0);
  expect(JSON.parse(stdout)).toEqual({
    routes: changedHome,
    changes: [
      {
        area: 'page',
        action: 'edited',
        what: 'Hero block “Hello” › Title',
        before: 'Home',
        after: 'Hello',
        file: 'index.yaml',
        routes: ['/'],
      },
    ],
    atRef: 'sound',
    errors: [],
  });
  expect(readFolder(root)).toEqual(before);
  expect(readdirSync(scratch)).toEqual([]);
});

test('exits 1 for a route that vanishes, until it is redirected, and for errors', async () => {
  const { root, site } = repositoryWith({ 'old.yaml': page(hero('Old')) });
  const run = () => quoin(['diff', 'HEAD'], { cwd: root });
  edit(site, { 'old.yaml': null });
  expect(await run()).toEqual({
    status: 1,
    stdout: expect.stringContaining('/old is removed, with no redirect.'),
    stderr: '1 published page would vanish with no redirect.\n',
  });
  edit(site, { '_site.yaml': { name: 'Example', redirects: { '/old': '/' } } });
  expect(await run()).toMatchObject({ status: 0, stdout: expect.stringContaining('/old → /') });
  edit(site, { 'index.yaml': page({ type: 'heor' }) });
  expect(await run()).toMatchObject({
    status: 1,
    stdout: expect.stringContaining('site-config/index.yaml:2'),
  });
});

test('exits 2 for an unknown ref, and outside git', async () => {
  const { root } = repositoryWith({});
  expect(await quoin(['diff', 'nope'], { cwd: root })).toEqual({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining('no commit, branch or tag "nope"'),
  });
  const site = tempSite(retitled);
  expect(
    await quoin(['diff', 'HEAD', site], { env: { GIT_CEILING_DIRECTORIES: join(site, '..') } }),
  ).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('is not in a git repository'),
  });
});

test('a ref is only ever the name of a commit', async () => {
  const { root, site } = repositoryWith({});
  const made = join(root, 'made');
  const refs = [`--index-output=${made}`, '--all', `HEAD; touch ${made}`, `$(touch ${made})`];
  for (const ref of [...refs, '', '^HEAD', 'HEAD..HEAD', 'HEAD:site-config'])
    await expect(diffSite(ref, site), ref).rejects.toMatchObject({ exitCode: 2 });
  expect(existsSync(made)).toBe(false);
});

test('takes branches, tags and other names of a commit', async () => {
  const { root, site } = repositoryWith({});
  git(root, 'branch', 'site-config');
  git(root, 'tag', '--annotate', 'v1', '--message', 'First');
  edit(site, retitled);
  commit(root);
  for (const ref of ['site-config', 'v1', 'HEAD~1', ':/Start the site'])
    expect((await diffSite(ref, site)).routes, ref).toEqual(changedHome);
});

test('finds a site in a subfolder, behind a link and in a linked work tree', async () => {
  const { root } = repositoryWith({});
  const deep = join(root, 'web [1]/ré sumé');
  edit(deep, { '_site.yaml': 'name: Deep\n', 'index.yaml': page(hero('Home')) });
  commit(root);
  const [link, tree] = [join(tempFolder(), 'link'), join(tempFolder(), 'tree')];
  symlinkSync(deep, link);
  git(root, 'worktree', 'add', tree);
  for (const site of [deep, link, join(tree, 'site-config')]) {
    edit(site, retitled);
    expect((await diffSite('HEAD', site)).routes, site).toEqual(changedHome);
  }
});

test('a site that did not exist at the ref is all new', async () => {
  const { root } = repositoryWith({});
  const site = join(root, 'sites/second');
  edit(site, { '_site.yaml': 'name: Second\n', ...retitled });
  expect(await diffSite('HEAD', site)).toMatchObject({
    atRef: 'missing',
    errors: [],
    routes: [{ route: '/', status: 'added' }],
  });
});

test("the repository's attributes hide nothing and invent nothing", async () => {
  const { root, site } = repositoryWith({
    '.gitattributes': '* text eol=crlf\n*.yaml export-ignore\n',
    '_assets/a.svg': svg(1),
    'index.yaml': page(hero('Home', { image: { src: 'a.svg', alt: 'A' } })),
  });
  edit(site, { _assets: null });
  git(root, 'checkout', '--', '.');
  expect(await diffSite('HEAD', site)).toEqual(nothing);
});

test("the workflow's steps annotate a pull request, and write its summary though the check fails", () => {
  const workflow = parse(readFileSync(join(repository, '.github/workflows/site.yml'), 'utf8'));
  const [check, build, diff, show] = workflow.jobs.review.steps.filter(({ run }) =>
    run?.includes('quoin'),
  );
  const { root, site } = repositoryWith({ 'old.yaml': page(hero('Old')) });
  git(root, 'switch', '--create', 'proposal');
  edit(site, { 'old.yaml': null, 'index.yaml': page(hero('Hello', { text: '[Old](/old)' })) });
  commit(root);
  git(root, 'switch', '-');
  edit(site, { 'meanwhile.yaml': page(hero('Meanwhile')) });
  commit(root);
  git(root, 'merge', '--no-ff', '--no-edit', 'proposal');

  const runner = tempFolder();
  git(runner, 'clone', '--depth=2', `file://${root}`, '.');
  edit(runner, { 'package.json': '{}' });
  mkdirSync(join(runner, 'node_modules/.bin'), { recursive: true });
  symlinkSync(bin, join(runner, 'node_modules/.bin/quoin'));
  const summary = join(tempFolder(), 'summary.md');
  const env = { ...cleanEnv, ...workflow.env, GITHUB_STEP_SUMMARY: summary };
  const run = (step) =>
    spawnSync('bash', ['-e', '-c', step.run], { cwd: runner, env, encoding: 'utf8' });

  expect(run(build)).toMatchObject({ status: 1, stderr: expect.stringContaining('broken-link') });
  expect(run(check)).toMatchObject({
    status: 1,
    stdout: expect.stringContaining('::error file=site-config/index.yaml,line=4'),
  });
  expect(diff.if).toContain('!cancelled()');
  expect(run(diff).status).toBe(1);
  const written = readFileSync(summary, 'utf8');
  expect(written).toContain('`/old` is removed, with no redirect.');
  expect(written).toContain('Now: Hello');
  expect(written).not.toContain('meanwhile');
  expect(run(show).status).toBe(1);
  const upload = workflow.jobs.review.steps.at(-1);
  expect(upload.if).toContain('!cancelled()');
  expect(readFileSync(join(runner, upload.with.path), 'utf8')).toContain('<ins>Hello</ins>');
});
