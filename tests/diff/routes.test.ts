import { expect, test } from 'vitest';
import { vanishes } from '../../engine/diff/changes.ts';
import { diffOf, hero, page, told } from './support.ts';

const about = page(hero('About'));
const redirecting = (redirects: object) => ({ '_site.yaml': { name: 'Example', redirects } });

test('routes are added and removed', async () => {
  const { routes } = await diffOf(
    { 'old.yaml': about },
    { 'old.yaml': null, 'new.yaml': page(hero('New')) },
  );
  expect(routes).toEqual([
    { route: '/new', status: 'added', files: ['new.yaml'] },
    { route: '/old', status: 'removed', files: ['old.yaml'] },
  ]);
  expect(routes.map(vanishes)).toEqual([false, true]);
});

test('a renamed page is compared with what it was', async () => {
  const diff = await diffOf(
    { 'old.yaml': about },
    { 'old.yaml': null, 'über.yaml': page(hero('About us')), ...redirecting({ '/old': '/über' }) },
  );
  expect(diff.routes).toMatchObject([
    { route: '/old', status: 'redirected', redirectsTo: '/über' },
    { route: '/über', status: 'added' },
  ]);
  expect(diff.routes.some(vanishes)).toBe(false);
  expect(told(diff)).toEqual([['edited', 'Hero block “About us” › Title', 'About', 'About us']]);
});

test('a new path loses the old route, and a new file name with the same path loses nothing', async () => {
  const { routes } = await diffOf(
    { 'a.yaml': about, 'b.yaml': about },
    { 'a.yaml': { path: '/z', ...about }, 'b.yaml': null, 'c.yaml': { path: '/b', ...about } },
  );
  expect(routes.map(({ route, status }) => [route, status])).toEqual([
    ['/a', 'removed'],
    ['/z', 'added'],
  ]);
});

test('redirects are added, led elsewhere and dropped', async () => {
  const diff = await diffOf(
    { 'a.yaml': about, ...redirecting({ '/one': '/', '/two': '/' }) },
    redirecting({ '/one': '/a', '/three': '/' }),
  );
  expect(diff.routes).toEqual([]);
  expect(told(diff)).toEqual([
    ['edited', 'Redirect from /one', 'Leads to /', 'Leads to /a'],
    ['removed', 'Redirect from /two', 'Leads to /'],
    ['added', 'Redirect from /three', 'Leads to /'],
  ]);
});

test('drafts are published and withdrawn', async () => {
  const draft = { draft: true, ...about };
  const { routes } = await diffOf(
    { 'a.yaml': draft, 'b.yaml': about, 'c.yaml': about },
    { 'a.yaml': about, 'b.yaml': draft, 'c.yaml': draft, ...redirecting({ '/c': '/' }) },
  );
  expect(routes.map((route) => [route.route, route.status, vanishes(route)])).toEqual([
    ['/a', 'published', false],
    ['/b', 'withdrawn', true],
    ['/c', 'withdrawn', false],
  ]);
});

test('work on drafts changes no route', async () => {
  const draft = (title: string) => ({ draft: true, ...page(hero(title)) });
  const diff = await diffOf(
    { 'a.yaml': draft('One'), 'b.yaml': draft('B') },
    { 'a.yaml': draft('Two'), 'b.yaml': null, 'c.yaml': draft('C') },
  );
  expect(diff.routes).toEqual([]);
  expect(told(diff)).toEqual([
    ['edited', 'Draft /a › Hero block “Two” › Title', 'One', 'Two'],
    ['added', 'Draft /c'],
    ['removed', 'Draft /b'],
  ]);
});

test('the not-found page never vanishes', async () => {
  const { routes } = await diffOf({ '404.yaml': about }, { '404.yaml': null });
  expect(routes).toEqual([{ route: '/404', status: 'changed', files: ['404.yaml'] }]);
});

const sound = { 'a.yaml': { path: '/z', ...about } };
const unreadable = { 'a.yaml': new Uint8Array([0xff, 0xfe]) };

test('a page that cannot be read now has not vanished, and the others are still compared', async () => {
  const diff = await diffOf(sound, { ...unreadable, 'index.yaml': page(hero('Hi')) });
  expect(diff.errors).toHaveLength(1);
  expect(diff.routes).toEqual([{ route: '/', status: 'changed', files: ['index.yaml'] }]);
});

test('mending a page that could not be read loses no route', async () => {
  const diff = await diffOf(unreadable, sound);
  expect(diff).toMatchObject({
    atRef: 'broken',
    errors: [],
    routes: [{ route: '/z', status: 'changed' }],
  });
});

test('a site file that cannot be read has not lost its settings', async () => {
  const diff = await diffOf(redirecting({ '/old': '/' }), { '_site.yaml': unreadable['a.yaml'] });
  expect(diff).toMatchObject({ routes: [], changes: [], errors: [{ code: 'unreadable-file' }] });
});
