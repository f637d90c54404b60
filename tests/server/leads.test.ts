import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { parseAge, parseEnd, parseStart } from '../../engine/cli/leads/times.ts';
import { claimDue, recordAttempt } from '../../engine/server/store/outbox.ts';
import { leadWriter } from '../../engine/server/store/write.ts';
import { quoin } from '../support/command.ts';
import { tempFolder } from '../support/folders.ts';
import { aFile, aLead, allLeads, newPlace, openAt, pdf } from './support/stores.ts';

const resume = pdf(2000);
const awkward = { name: '=1+1', email: 'zoe@example.com', id: 'Zoë, "Z"\nx', budget: -5 };

async function filledStore() {
  const place = await newPlace();
  const store = await openAt(place);
  const save = leadWriter(store);
  const quote = await save(
    aLead({ receivedAt: '2020-01-31T23:30:00.000Z', fields: awkward, channels: ['sales'] }),
  );
  const career = await save(
    aLead({
      form: 'career',
      receivedAt: '2020-02-01T00:00:00.000Z',
      fields: { email: 'Zoe@Example.com' },
      files: [aFile(resume, '../cv')],
    }),
  );
  const spam = await save(
    aLead({ fields: { name: '\u001B[2J\u009Bx' }, replyTo: null, quarantined: true }),
  );
  const leads = (...args: string[]) =>
    quoin(['leads', ...args, '--data', place.data], { env: place.env });
  const exported = async (...args: string[]): Promise<{ id: string }[]> =>
    JSON.parse((await leads('export', '--format', 'json', ...args)).stdout);
  return { store, quote, career, spam, leads, exported };
}

test('export gives the promised JSON, without quarantine, and filters by form and day', async () => {
  const { exported, quote, career, spam } = await filledStore();
  expect(await exported()).toMatchObject([
    {
      id: quote,
      form: 'quote',
      receivedAt: '2020-01-31T23:30:00.000Z',
      fields: awkward,
      files: [],
    },
    { id: career, files: [{ field: 'resume', name: '../cv', size: 2000 }] },
  ]);
  expect(await exported('--until', '2020-01-31')).toMatchObject([{ id: quote }]);
  const late = ['--since', '2020-02-01', '--form', 'quote', '--include-quarantined'];
  expect(await exported(...late)).toMatchObject([{ id: spam }]);
});

test('CSV has a column for every field, and no formula', async () => {
  const { leads, quote, career } = await filledStore();
  expect((await leads('export')).stdout.split('\r\n')).toEqual([
    '\uFEFFid,form,receivedAt,page,consent,quarantined,name,email,fields.id,budget,resume',
    `${quote},quote,2020-01-31T23:30:00.000Z,/audit,I agree.,no,'=1+1,zoe@example.com,"Zoë, ""Z""\nx",-5,`,
    `${career},career,2020-02-01T00:00:00.000Z,/audit,I agree.,no,,Zoe@Example.com,,,../cv`,
    '',
  ]);
});

test.for(['\n', '\r', '\u2028'])(
  'a cell with %j in it is quoted, so that no row starts there',
  async (end) => {
    const place = await newPlace();
    await leadWriter(await openAt(place))(aLead({ fields: { message: `Hi${end}=1+1` } }));
    const { stdout } = await quoin(['leads', 'export', '--data', place.data], { env: place.env });
    expect(stdout).toContain(`,no,"Hi${end}=1+1"\r\n`);
  },
);

test('a form that the store does not know gets a warning', async () => {
  const { leads } = await filledStore();
  expect(await leads('export', '--form', 'qoute')).toMatchObject({
    status: 0,
    stderr: 'Warning: the store has no form "qoute". It has: career, quote.\n',
  });
  expect((await leads('export', '--form', 'quote')).stderr).toBe('');
});

test('show and export give what a correction replaced, and what no field asked for', async () => {
  const { store, leads } = await filledStore();
  const attempt = (number, changes) =>
    leadWriter(store)(aLead({ filling: { secret: 'a secret', attempt: number }, ...changes }));
  const id = await attempt(1, { fields: { name: 'Zoe' }, files: [aFile(resume)] });
  await attempt(2, { fields: { name: 'Zoë' }, extra: { 'Name: Eve\nx': 'y' } });
  const folder = tempFolder();
  const { stdout } = await leads('show', id, '--save', folder);
  expect(stdout).toMatch(
    /\nName: Zoë\nAlso sent: \n {4}Name: Eve\n {4}x: y\n\nReplaced answers.*\nName: Zoe\n/,
  );
  expect(readdirSync(folder)).toEqual([`${id.slice(-8)}-replaced-1-resume-cv.pdf`]);
  expect((await leads('export')).stdout).toMatch(
    /,_extra\r\n.*"\{""Name: Eve\\nx"":""y""\}"\r\n$/s,
  );
});

test('list shows failures and quarantine, which retry and release mend', async () => {
  const { store, leads, quote, spam } = await filledStore();
  const tomorrow = new Date(Date.now() + 86_400_000);
  for (const claim of await claimDue(store, 'sales', 1)) {
    await recordAttempt(store, claim, { state: 'pending', problem: '550 Mailbox full' }, tomorrow);
  }
  const { stdout } = await leads('list');
  expect(stdout).toMatch(new RegExp(`${quote} .* sales: failed 1×.*550 Mailbox full`));
  expect(stdout).toMatch(new RegExp(`${spam} .* quarantined`));
  expect((await leads('retry')).stdout).toContain('Queued 1 delivery');
  expect(await claimDue(store, 'sales', 1)).toHaveLength(1);
  expect((await leads('release', spam)).stdout).toBe('Released 1 lead.\n');
  expect(await allLeads(store, { quarantined: true })).toEqual([]);
});

test("a visitor's text cannot drive the terminal", async () => {
  const { leads, spam } = await filledStore();
  for (const args of [['list'], ['show', spam], ['show', spam, '--format', 'json']]) {
    const { stdout } = await leads(...args);
    expect(stdout).toContain(String.raw`\u001b[2J\u009bx`);
    expect(stdout).not.toMatch(/[^\P{Cc}\n]/u);
  }
});

test('show saves a file inside the folder, and overwrites nothing', async () => {
  const { leads, career } = await filledStore();
  const folder = tempFolder();
  expect((await leads('show', career, '--save', folder)).stdout).toContain('Consent: I agree.');
  const name = `${career.slice(-8)}-resume-_cv.pdf`;
  expect(readdirSync(folder)).toEqual([name]);
  expect(readFileSync(join(folder, name))).toEqual(resume);
  expect((await leads('show', career, '--save', folder)).status).toBe(1);
  expect(await leads('show', 'nope')).toMatchObject({
    status: 1,
    stderr: 'There is no lead nope.\n',
  });
});

test('erase takes an address or an age, never nothing, and a backup brings leads back', async () => {
  const { store, leads, spam } = await filledStore();
  const backup = /to (.+)/.exec((await leads('backup')).stdout)?.[1] ?? '';
  expect((await leads('erase')).status).toBe(2);
  expect((await leads('erase', '--email', '')).status).toBe(2);
  expect((await leads('erase', '--older-than', '0d', '--dry-run')).stdout).toContain(
    'Would erase 3',
  );
  expect((await leads('erase', '--email', 'ZOE@example.com')).stdout).toBe(
    'Erased 2 leads and 1 file.\n',
  );
  expect(await allLeads(store)).toMatchObject([{ id: spam }]);
  expect((await leads('restore', backup)).stdout).toBe('Restored 2 leads.\n');
  await leads('erase', '--older-than', '1y');
  expect(await allLeads(store)).toMatchObject([{ id: spam }]);
});

test('a folder with no store is reported, and none is made', async () => {
  const data = join(tempFolder(), 'typo');
  const exported = await quoin(['leads', 'export', '--format', 'json', '--data', data]);
  expect(exported).toEqual({
    status: 1,
    stdout: '',
    stderr: expect.stringContaining('no lead store'),
  });
  expect((await quoin(['leads', 'erase', '--email', 'a@example.com', '--data', data])).status).toBe(
    1,
  );
  expect(existsSync(data)).toBe(false);
});

test('times are UTC unless they say otherwise, and impossible ones are refused', () => {
  expect(parseStart('2030-01-31T09:00').toISOString()).toBe('2030-01-31T09:00:00.000Z');
  expect(parseStart('2030-01-31T09:00+05:30').toISOString()).toBe('2030-01-31T03:30:00.000Z');
  expect(parseEnd('2030-01-31').toISOString()).toBe('2030-02-01T00:00:00.000Z');
  for (const text of ['2030-02-30', '2030-13-01', '31/01/2030', '']) {
    expect(() => parseStart(text), text).toThrow('Write a day');
  }
  expect(() => parseAge('6m')).toThrow('Write days');
});
