// Posts from a page that was opened before a release.
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { recordedVariants, recordForms } from '../../engine/server/store/forms.ts';
import { findLead } from '../../engine/server/store/read.ts';
import { startServer } from './support/server.ts';
import { openTab, releaseOf } from './support/sites.ts';
import { allLeads, newPlace, openAt, pdf, postgresServer } from './support/stores.ts';

const text = (label, more = {}) => ({ type: 'text', label, ...more });
const contact = {
  endpoint: '/api/ask',
  fields: { name: text('Name'), message: text('Message'), course: text('Course') },
  consent: { label: 'I agree.' },
  deliver: ['sales'],
};
const job = {
  endpoint: '/api/ask',
  fields: { name: text('Name'), cv: { type: 'file', label: 'CV', accept: ['pdf'] } },
  deliver: ['hr'],
};
const spring = { form: 'contact', values: { course: 'Spring course' } };
const first = await releaseOf({ contact, job }, { index: spring, jobs: { form: 'job' } });
const changed = (form, page = spring) =>
  releaseOf({ contact: { ...contact, ...form } }, { index: page });
const { message, ...others } = contact.fields;
const renamed = await changed({ fields: { ...others, text: message } });
const autumn = await changed({}, { ...spring, values: { course: 'Autumn course' } });
const answers = { name: 'Zoë', message: 'Hello' };
const stored = { ...answers, course: 'Spring course' };
const daysAgo = (days) => new Date(Date.now() - days * 86_400_000);

/** A server that has served one release, and now serves another. */
async function after(before, release) {
  const server = await startServer({ release: before });
  server.current.release = release;
  return server;
}

describe.for(['script', 'first script', 'plain'])('a post by %s', async (how) => {
  test.for([
    ['a field is renamed', renamed],
    ['a fixed value changes', autumn],
    [
      'a required field is added',
      await changed({ fields: { ...contact.fields, city: text('City', { required: true }) } }),
    ],
    ['the endpoint is renamed', await changed({ endpoint: '/api/write' })],
    ['the consent wording changes', await changed({ consent: { label: 'I agree to more.' } })],
    ['the form and its page go', await releaseOf({}, {})],
  ])('is stored as it was seen, after %s', async ([, release]) => {
    const server = await after(first, release);
    expect((await openTab(first, '/')[how](server, answers)).status).toBeLessThan(400);
    const [lead] = await server.leads();
    expect(lead.fields).toEqual(stored);
    expect(lead).toMatchObject({ page: '/', consent: 'I agree.', labels: { message: 'Message' } });
  });

  test('keeps its consent, and goes to the new channel, after only `deliver` changes', async () => {
    const server = await after(first, await changed({ deliver: ['crm'] }));
    await openTab(first, '/')[how](server, answers);
    expect(await server.leads()).toMatchObject([
      { consent: 'I agree.', deliveries: [{ channel: 'crm' }] },
    ]);
  });

  test('keeps its file, after a form that shared the endpoint is removed', async () => {
    const server = await after(first, await changed({}));
    await openTab(first, '/jobs')[how](server, { name: 'Zoë', cv: new File([pdf(99)], 'cv.pdf') });
    expect(await server.leads()).toMatchObject([
      { form: 'job', files: [{ field: 'cv', size: 99 }], deliveries: [{ channel: 'hr' }] },
    ]);
  });

  test('is judged by its own rules, and cannot make up a fixed value', async () => {
    const strict = await changed({
      fields: { ...contact.fields, name: text('Name', { minLength: 5 }) },
    });
    const server = await after(strict, first);
    expect((await openTab(strict, '/')[how](server, answers)).status).toBe(422);
    const madeUp = await openTab(first, '/')[how](server, { ...answers, course: 'Free course' });
    expect(madeUp.status).toBe(how === 'first script' ? 422 : 409);
    expect(await server.leads()).toEqual([]);
  });
});

test('an instance takes the forms of another, both older and newer than its own', async () => {
  const place = await newPlace();
  const [old, next] = [
    await startServer({ place, release: first }),
    await startServer({ place, release: renamed }),
  ];
  const store = await openAt(place);
  await expect.poll(() => recordedVariants(store, '/api/ask')).toHaveLength(3);
  await openTab(first, '/').script(next, answers);
  await openTab(renamed, '/').script(old, { name: 'Zoë', text: 'Hi' });
  expect((await old.leads()).map(({ fields }) => fields.message ?? fields.text)).toEqual([
    'Hello',
    'Hi',
  ]);
});

test('a release is remembered though the server gets no request while it lasts', async () => {
  const server = await after(first, renamed);
  const store = await openAt(server.place);
  await expect.poll(() => recordedVariants(store, '/api/ask')).toHaveLength(3);
});

describe('a form that was last served', async () => {
  async function serverAfter(days, release) {
    const place = await newPlace();
    await recordForms(await openAt(place), first.manifest, daysAgo(days));
    return startServer({ place, release });
  }

  test('30 days ago is taken', async () => {
    const server = await serverAfter(30, renamed);
    expect((await openTab(first, '/').script(server, answers)).status).toBe(201);
  });

  test.for([
    ['renamed field', renamed, { name: 'Zoë' }, [['Message', 'Hello']]],
    ['fixed value', autumn, answers, [['Course', 'Spring course']]],
    ['endpoint', await changed({ endpoint: '/api/write' }), answers, []],
  ])(
    '32 days ago, with another %s, is shown anew with its answers',
    async ([, release, kept, rest]) => {
      const server = await serverAfter(32, release);
      expect((await openTab(first, '/').script(server, answers)).status).toBe(409);
      const page = await openTab(first, '/').plain(server, answers);
      expect(page.status).toBe(409);
      expect(await page.json()).toMatchObject({
        answers: kept,
        notice: { leftOver: { answers: rest } },
      });
      expect(await server.leads()).toEqual([]);
    },
  );

  test('32 days ago, under a script that sends no filling, is kept whole or told to reload', async () => {
    const server = await serverAfter(32, renamed);
    await openTab(first, '/')['first script'](server, answers);
    const application = { name: 'Zoë', cv: new File([pdf(99)], 'cv.pdf') };
    const refused = await openTab(first, '/jobs')['first script'](server, application);
    expect((await refused.json()).errors.name).toContain('reload');
    expect(await server.leads()).toMatchObject([
      { fields: { name: 'Zoë' }, extra: { message: 'Hello' }, consent: null },
    ]);
  });
});

test('a plain post whose page has lost the form is thanked on a page of its own', async () => {
  const server = await after(first, await releaseOf({ job }, { index: { form: 'job' } }));
  const page = await openTab(first, '/').plain(server, answers);
  expect([page.status, (await page.json()).notice.message]).toEqual([
    200,
    expect.stringContaining('Thank'),
  ]);
});

test('numbers are read as typed from a plain form, and as written from a program', async () => {
  const order = { endpoint: '/api/order', fields: { kilos: { type: 'number', label: 'Kilo' } } };
  const release = await releaseOf({ order }, { index: { form: 'order' } }, { lang: 'de' });
  const server = await startServer({ release });
  for (const kilos of ['1.250', '1.250,50']) await openTab(release, '/').plain(server, { kilos });
  for (const kilos of ['1.250', '2,5']) await server.postJson('/api/order', { kilos });
  expect((await server.leads()).map(({ fields }) => fields.kilos)).toEqual([
    1250, 1250.5, 1.25, 2.5,
  ]);
});

const names = ['a', 'b', 'c'];
const kinds = {
  optional: text('Question'),
  required: text('Question', { required: true }),
  short: text('Question', { maxLength: 2 }),
  choice: { type: 'select', label: 'Question', options: ['one', 'two'] },
  number: { type: 'number', label: 'Question' },
  file: { type: 'file', label: 'Question' },
  spring: { type: 'hidden', value: 'Spring' },
  autumn: { type: 'hidden', value: 'Autumn' },
};
const anyForm = fc.record({
  endpoint: fc.constantFrom('/api/x', '/api/y'),
  fields: fc.dictionary(fc.constantFrom(...names), fc.constantFrom(...Object.values(kinds)), {
    minKeys: 1,
    noNullPrototype: true,
  }),
  consent: fc.constantFrom({ label: 'I agree.' }, { label: 'Agreed.' }),
});
const anySite = fc.record({ main: anyForm, other: anyForm }, { noNullPrototype: true });

function answerTo({ type, maxLength }, serial) {
  if (type === 'file') return new File([pdf(20, `${serial}`)], `${serial}.pdf`);
  if (type === 'number') return String(serial);
  return type === 'select' ? 'two' : maxLength ? 'ok' : `Answer ${serial}`;
}

test.skipIf(postgresServer)(
  'whatever changes, a success means that every answer is stored as sent',
  async () => {
    const statuses = new Set();
    let serial = 0;
    const isKept = fc.asyncProperty(
      fc.array(anySite, { minLength: 2, maxLength: 4 }),
      fc.boolean(),
      async (sites, remembers) => {
        const releases = await Promise.all(
          sites.map((forms) => releaseOf(forms, { index: { form: 'main' } })),
        );
        const server = await startServer({ release: releases.at(remembers ? 0 : -1) });
        const store = await openAt(server.place);
        for (const release of remembers ? releases : []) {
          server.current.release = release;
          await fetch(`${server.url}/`);
        }
        for (const [index, { main }] of sites.entries()) {
          for (const how of ['script', 'first script', 'plain', 'program']) {
            const tab = openTab(releases[index], '/');
            const asked = Object.entries(main.fields).filter(([, { type }]) => type !== 'hidden');
            const given = Object.fromEntries(
              asked.map(([name, field]) => [name, answerTo(field, ++serial)]),
            );
            const response = await tab[how](server, given);
            statuses.add(response.status);
            if (remembers && how !== 'program') expect(response.status).toBeLessThan(400);
            if (response.status >= 400) continue;
            // A plain post may repeat the one before it, and is then the same lead.
            const id = how === 'plain' ? undefined : (await response.json()).id;
            const candidates = id ? [await findLead(store, id)] : await allLeads(store);
            const sent = Object.entries({ ...tab.values, ...given }).map(([name, answer]) => [
              name,
              answer.name ?? answer,
            ]);
            const held = candidates.map(({ fields, extra, files }) => [
              ...Object.entries({ ...fields, ...extra }).map(([name, answer]) => [
                name,
                String(answer),
              ]),
              ...files.map(({ field, name }) => [field, name]),
            ]);
            expect(held).toContainEqual(expect.arrayContaining(sent));
          }
        }
        await server.stop();
      },
    );
    await fc.assert(isKept, { seed: 20_300_131, numRuns: 25 });
    expect([...statuses]).toEqual(expect.arrayContaining([201, 303, 409, 422]));
  },
);
