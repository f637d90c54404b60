import { describe, expect, test } from 'vitest';
import { testRelease } from './support/release.ts';
import { answers, formData, fromAudit, plainQuote, quote, startServer } from './support/server.ts';

describe('a post from a script', () => {
  test('is stored tidied, with its page, its consent wording and no undeclared key', async () => {
    const { postJson, leads } = await startServer();
    const sent = { ...quote, phone: '(987) 654-3210', firstName: 'stray' };
    const response = await postJson('/api/quote', sent, fromAudit);
    const [lead] = await leads();
    expect([response.status, await response.json()]).toEqual([201, { id: lead?.id }]);
    expect(lead?.fields).toEqual(quote);
    expect(lead).toMatchObject({ page: '/audit', consent: 'I agree.', replyTo: quote.email });
  });

  test('gets 422 with a message for each field, by the rules of its own page', async () => {
    const { postJson, leads } = await startServer();
    const sent = { name: '  ', email: { at: 'x' }, phone: '123', service: 'Audit' };
    const response = await postJson('/api/quote', sent, fromAudit);
    const errors = { name: 'required', email: 'invalid', phone: 'digits' };
    expect([response.status, await response.json()]).toEqual([422, { errors }]);
    expect(await leads()).toEqual([]);
  });

  test.each([
    ['key and variant', { ...fromAudit, 'quoin-key': 'end' }, 'Follow-up', 'I agree.'],
    [
      'variant',
      { 'quoin-page': encodeURI('/prüfung'), 'quoin-variant': 'strict' },
      'Prüfung',
      'I agree.',
    ],
    ['key', { 'quoin-page': '/audit', 'quoin-key': 'end' }, 'Follow-up', null],
    ['key, from an older release', { ...fromAudit, 'quoin-variant': 'old' }, 'Audit', null],
    ['page, from an older release', { 'quoin-page': '/iso', 'quoin-variant': 'old' }, 'ISO', null],
  ])(
    'takes the fixed values of the form it names by %s, and no others',
    async (_, envelope, service, consent) => {
      const { postJson, leads } = await startServer();
      const madeUp = await postJson('/api/quote', { ...answers, service: 'Made up' }, envelope);
      expect(madeUp.status).toBe(422);
      await postJson('/api/quote', answers, envelope);
      const page = decodeURI(envelope['quoin-page']);
      expect(await leads()).toMatchObject([{ fields: { service }, page, consent }]);
    },
  );

  test('is an ordinary lead when it names nothing known', async () => {
    const { postJson, leads } = await startServer();
    await postJson('/api/quote', quote, { 'quoin-page': '/%zz', 'quoin-variant': 'old' });
    expect(await leads()).toMatchObject([{ fields: quote, page: null, consent: null }]);
  });

  test('is kept in quarantine when it fills the trap, and cannot tell', async () => {
    const { postJson, leads } = await startServer();
    const response = await postJson('/api/quote', quote, { ...fromAudit, 'quoin-trap': '1' });
    expect(response.status).toBe(201);
    expect(await leads()).toMatchObject([{ quarantined: true, deliveries: [{ state: 'held' }] }]);
  });
});

describe('a post with no envelope', () => {
  test.each([
    ['the form that adds least', quote, 'quote'],
    ['the form that keeps most', { ...quote, company: '' }, 'contact'],
    [
      'the variant that its fixed value picks',
      { ...quote, phone: '+44 1', service: 'ISO' },
      'quote',
    ],
  ])('goes to %s', async (_, sent, form) => {
    const { postJson, leads } = await startServer();
    await postJson('/api/quote', sent);
    const stored = (await leads()).map((lead) => [lead.form, lead.fields, lead.page, lead.consent]);
    expect(stored).toEqual([[form, sent, null, null]]);
  });

  test.each([
    [{ ...quote, phone: '123' }, ['phone']],
    [{ ...quote, name: 'x'.repeat(51) }, ['name']],
    [{ ...quote, service: 'Made up' }, ['service']],
    [answers, ['service']],
    [{}, ['name', 'email', 'phone', 'service']],
  ])('gets the errors of the nearest form: %j', async (sent, fields) => {
    const { postJson } = await startServer();
    const response = await postJson('/api/quote', sent);
    expect([response.status, Object.keys((await response.json()).errors)]).toEqual([422, fields]);
  });

  test('keeps what no field asks for beside its answers, and is refused with such a file', async () => {
    const { post, postJson, leads } = await startServer();
    const extra = { firstName: 'Zoë', campaign: { id: 7 } };
    await postJson('/api/quote', { ...quote, ...extra, lastName: '' });
    const parts = formData(...Object.entries(quote), ['cv', new File(['%PDF-1.7'], 'cv.pdf')]);
    expect(Object.keys((await (await post('/api/quote', parts)).json()).errors)).toEqual(['cv']);
    expect((await leads()).map((lead) => [lead.fields, lead.extra])).toEqual([[quote, extra]]);
  });

  test('finds its placement among thousands, by values of any type', async () => {
    const placements = Array.from({ length: 5000 }, (_, n) => ({
      variant: 'strict',
      page: `/service-${n}`,
      key: 'top',
      values: { service: n },
    }));
    const { postPlain, leads } = await startServer({ release: testRelease({ placements }) });
    const response = await postPlain('/api/quote', { ...answers, service: '4321' });
    expect(response.headers.get('location')).toBe('/service-4321#top-sent');
    expect(await leads()).toMatchObject([{ fields: { service: 4321 } }]);
  });
});

describe('a post from a plain HTML form', () => {
  test.each([
    [{}, '/api/quote', '/pr%C3%BCfung#top-sent'],
    [{ base: '/repo/' }, '/repo/api/quote', '/repo/pr%C3%BCfung#top-sent'],
    [
      { base: '/repo/', remote: true },
      '/api/quote',
      'https://www.example.com/repo/pr%C3%BCfung#top-sent',
    ],
  ])('is sent back to its page under %j', async (manifest, path, location) => {
    const { postPlain, leads } = await startServer({ release: testRelease(manifest) });
    const response = await postPlain(path, {
      ...plainQuote,
      service: 'Prüfung',
      _page: '/prüfung',
      _consent: 'on',
    });
    expect([response.status, response.headers.get('location')]).toEqual([303, location]);
    expect((await leads()).map(({ fields }) => fields)).toEqual([
      { ...answers, service: 'Prüfung' },
    ]);
  });

  test.each([
    [{ phone: '123', _consent: 'on' }, { phone: 'digits' }, true],
    [{ phone: quote.phone }, {}, false],
  ])('is shown again with its answers: %j', async (sent, errors, consented) => {
    const { postPlain, leads } = await startServer();
    const response = await postPlain('/api/quote', { ...plainQuote, ...sent });
    expect(response.status).toBe(422);
    expect(response.headers.get('content-type')).toContain('text/html');
    const kept = { ...answers, phone: sent.phone };
    expect(await response.json()).toEqual({
      page: '/audit',
      key: 'top',
      answers: kept,
      errors,
      consented,
    });
    expect(await leads()).toEqual([]);
  });

  test('to a form that no page uses leads to the home page', async () => {
    const { postPlain } = await startServer();
    const response = await postPlain('/api/news', { email: quote.email });
    expect([response.status, response.headers.get('location')]).toEqual([303, '/']);
  });
});

test('endpoints follow the release, and leads outlive their form', async () => {
  const { postJson, current, leads } = await startServer();
  expect((await postJson('/api/quote', quote)).status).toBe(201);
  expect((await postJson('/api/foreign', quote)).status).toBe(404);
  current.release = testRelease({ variants: [], placements: [] });
  expect((await postJson('/api/quote', quote)).status).toBe(404);
  expect(await leads()).toMatchObject([{ fields: quote, labels: { name: 'Your name' } }]);
});
