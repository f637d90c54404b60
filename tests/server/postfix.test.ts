// Delivery to a real mail server, with STARTTLS, a login, and its default size limit.
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { leadWriter } from '../../engine/server/store/write.ts';
import { buildSite } from '../support/sites.ts';
import { fixtureSite, serveAt } from './support/command.ts';
import { startPostfix } from './support/postfix.ts';
import { aFile, aLead, allLeads, newPlace, openAt, pdf } from './support/stores.ts';

describe.runIf(process.env.QUOIN_TEST_POSTFIX)('Postfix', () => {
  let postfix, dist;
  beforeAll(async () => {
    [postfix, dist] = [await startPostfix(), await buildSite(fixtureSite)];
  });
  afterAll(() => postfix?.stop());

  async function deliver(leads, env = {}) {
    const place = await newPlace();
    const store = await openAt(place);
    const ids = [];
    for (const lead of leads)
      ids.push(await leadWriter(store)(aLead({ channels: ['sales'], ...lead })));
    const server = await serveAt(dist, { ...place, env: { ...place.env, ...postfix.env, ...env } });
    const deliveries = async () => (await allLeads(store)).flatMap((lead) => lead.deliveries);
    return { ids, server, deliveries };
  }

  async function mailOf(box, id) {
    const mails = () => postfix.mailsOf(box).filter((mail) => mail.includes(`<${id}_sales@`));
    await expect.poll(mails).toHaveLength(1);
    return mails()[0].replaceAll('=\n', '');
  }

  test('takes a mail over TLS with a login, and one over its limit without the file', async () => {
    const [small, large] = [pdf(30), pdf(8 * 2 ** 20)];
    const { ids, deliveries } = await deliver(
      [small, large].map((bytes) => ({ files: [aFile(bytes)] })),
    );
    const whole = await mailOf('sales', ids[0]);
    expect(whole).toContain('with ESMTPSA');
    expect(whole).toContain(small.toString('base64'));
    expect(await mailOf('sales', ids[1])).toContain(`quoin leads show ${ids[1]} --save .`);
    await expect.poll(deliveries).toMatchObject([
      { state: 'sent', attempts: 1, problem: null },
      { state: 'sent', attempts: 1, problem: expect.stringContaining('without its files') },
    ]);
  });

  test('gets addresses beyond ASCII in a form that a reply can use', async () => {
    const addresses = ['jörg@example.com', 'info@straße.example'];
    const { ids } = await deliver(
      addresses.map((email) => ({ fields: { email }, replyTo: email })),
    );
    expect(await mailOf('sales', ids[0])).toMatch(/^Reply-To: <?jörg@example\.com/m);
    expect(await mailOf('sales', ids[1])).toMatch(/^Reply-To: <?info@xn--strae-oqa\.example/m);
  });

  test('defers one recipient and refuses another, and only the first is tried again', async () => {
    const to = 'sales@example.com, Busy <busy@EXAMPLE.com>, nobody@example.com';
    const { ids, server, deliveries } = await deliver([{}], { QUOIN_CHANNEL_SALES_TO: to });
    const refused = { 'nobody@example.com': expect.stringMatching(/^550 /) };
    await expect
      .poll(deliveries)
      .toMatchObject([{ state: 'pending', accepted: ['sales@example.com'], refused }]);
    await expect.poll(server.log).toMatch(/"level":50.*refused/);
    postfix.freeMailbox();
    await expect
      .poll(deliveries, { timeout: 40_000 })
      .toMatchObject([
        { state: 'failed', accepted: ['sales@example.com', 'busy@example.com'], refused },
      ]);
    expect(await mailOf('busy', ids[0])).toContain('Name: Zo');
    expect(await mailOf('sales', ids[0])).toContain('Name: Zo');
  });

  test.for([
    ['a wrong password', (url) => ({ QUOIN_CHANNEL_SALES_URL: url.replace('word', 'x') }), '535'],
    ['an unknown certificate', () => ({ NODE_EXTRA_CA_CERTS: '' }), 'certificate'],
  ])('with %s gets nothing, and the lead waits', async ([, change, why]) => {
    const { deliveries } = await deliver([{}], change(postfix.env.QUOIN_CHANNEL_SALES_URL));
    await expect
      .poll(deliveries)
      .toMatchObject([{ state: 'pending', accepted: [], problem: expect.stringContaining(why) }]);
  });
});
