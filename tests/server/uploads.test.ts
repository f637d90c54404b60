import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { request } from 'node:http';
import { buffer, json } from 'node:stream/consumers';
import { expect, test } from 'vitest';
import { safeFileName } from '../../engine/server/lead.ts';
import { readFile } from '../../engine/server/store/read.ts';
import { resumeLimit } from './support/release.ts';
import { formData, startServer } from './support/server.ts';
import { aFile, openAt, pdf, postgresServer } from './support/stores.ts';

const resume = (bytes: BlobPart, name = 'cv.pdf'): [string, File] => [
  'resume',
  new File([bytes], name),
];

/** Starts an upload and leaves it unfinished. */
function beginUpload(url: string, bytes: Buffer) {
  const headers = { 'content-type': 'multipart/form-data; boundary=edge' };
  const upload = request(`${url}/api/career`, { method: 'POST', headers }).on('error', () => {});
  upload.write('--edge\r\nContent-Disposition: form-data; name="name"\r\n\r\nZoë\r\n');
  upload.write(
    '--edge\r\nContent-Disposition: form-data; name="resume"; filename="cv.pdf"\r\n\r\n',
  );
  upload.write(bytes);
  return upload;
}

test('a file of exactly the limit is stored whole, beside answers of every type', async () => {
  const { post, leads, place } = await startServer();
  const bytes = pdf(resumeLimit);
  const body = formData(
    ['name', 'Zoë'],
    resume(bytes, 'Zoë’s CV.pdf'),
    ['remote', 'true'],
    ['skills', 'a'],
    ['skills', 'b'],
  );
  const { id } = await (await post('/api/career', body, { accept: 'application/json' })).json();
  const [lead] = await leads();
  expect(lead?.fields).toEqual({ name: 'Zoë', remote: true, skills: ['a', 'b'] });
  expect(lead?.files).toMatchObject([{ field: 'resume', name: 'Zoë’s CV.pdf', size: resumeLimit }]);
  expect(bytes.equals(await buffer(readFile(await openAt(place), id, aFile(bytes))))).toBe(true);
});

test.each([
  ['text named cv.pdf', [resume('Dear Sir')], 'accept'],
  ['an empty file', [resume('')], 'accept'],
  ['the part that an empty input sends', [resume('', '')], 'required'],
  ['two files for one field', [resume(pdf(99)), resume(pdf(98))], 'invalid'],
])('%s is refused', async (_, parts, error) => {
  const { post } = await startServer();
  const response = await post('/api/career', formData(['name', 'Zoë'], ...parts));
  expect([response.status, await response.json()]).toEqual([422, { errors: { resume: error } }]);
});

test('JSON that describes a file is not a file', async () => {
  const { post, postJson, leads } = await startServer();
  const described = { name: 'cv.pdf', size: 9, kinds: ['pdf'] };
  expect((await postJson('/api/career', { name: 'Zoë', resume: described })).status).toBe(422);
  const part = (name: string, value: unknown) =>
    `--edge\r\nContent-Disposition: form-data; name="${name}"\r\n` +
    `Content-Type: application/json\r\n\r\n${JSON.stringify(value)}\r\n`;
  const body = `${part('name', 'Zoë')}${part('resume', described)}--edge--`;
  const response = await post('/api/career', body, {
    'content-type': 'multipart/form-data; boundary=edge',
  });
  expect(await response.json()).toEqual({ errors: { resume: 'invalid' } });
  expect(await leads()).toEqual([]);
});

test('a file over the limit gets 413 before it has all been sent', async () => {
  const { url } = await startServer();
  const upload = beginUpload(url, pdf(resumeLimit + 1000));
  const [response] = await once(upload, 'response');
  expect(response.statusCode).toBe(413);
  expect(await json(response)).toMatchObject({ errors: { resume: 'maxSize' } });
  upload.destroy();
});

test('a client that sends far too much still gets to read its 413', async () => {
  const { post } = await startServer();
  const response = await post('/api/career', formData(resume(pdf(20_000_000)), ['name', 'Zoë']));
  expect([response.status, (await response.json()).errors]).toEqual([413, { resume: 'maxSize' }]);
});

test('a plain form keeps the answers that follow a file over the limit', async () => {
  const { postPlain } = await startServer();
  const body = formData(resume(pdf(resumeLimit * 9)), ['name', 'Zoë'], ['_variant', 'career']);
  const response = await postPlain('/api/career', body);
  expect(response.status).toBe(413);
  expect(await response.json()).toMatchObject({
    answers: { name: 'Zoë' },
    errors: { resume: 'maxSize' },
  });
});

test.skipIf(postgresServer)('an upload that breaks off leaves no lead and no file', async () => {
  const { url, app, post, leads, place, stop } = await startServer();
  const upload = beginUpload(url, pdf(200_000));
  const [arrived] = await once(app.server, 'request');
  await expect.poll(() => arrived.socket.bytesRead).toBeGreaterThan(200_000);
  upload.destroy();
  expect((await post('/api/career', formData(['name', 'Next'], resume(pdf(99))))).status).toBe(201);
  await stop();
  expect(readdirSync(place.data)).toEqual(['leads.sqlite']);
  expect(await leads()).toMatchObject([{ fields: { name: 'Next' } }]);
});

test('a stop waits for an upload under way', async () => {
  const { url, app, leads, stop } = await startServer();
  const upload = beginUpload(url, pdf(1000));
  await once(app.server, 'request');
  const stopped = stop();
  await expect.poll(() => app.server.listening).toBe(false);
  const [response] = await once(upload.end('\r\n--edge--'), 'response');
  response.resume();
  await stopped;
  expect(response.statusCode).toBe(201);
  expect(await leads()).toHaveLength(1);
});

test.each([
  ['Zoë CV.PDF', 'Zoë CV.PDF'],
  ['../../.profile', '_.._.profile.pdf'],
  ['cv.pdf.exe', 'cv.pdf.exe.pdf'],
  ['a\u202Efdp:\r\n', 'a_fdp___.pdf'],
  ['...', 'file.pdf'],
])('a PDF named %j is saved as %j', (name, saved) => {
  expect(safeFileName(aFile(pdf(20), name))).toBe(saved);
});

test('a multipart body that ends at any byte is answered, and never stored in part', async () => {
  const { post, leads } = await startServer({ env: { QUOIN_RATE_LIMIT: '0' } });
  const whole = new Response(formData(['name', 'Zoë'], resume(pdf(99)), ['remote', 'true']));
  const headers = { 'content-type': whole.headers.get('content-type') ?? '' };
  const bytes = await whole.arrayBuffer();
  const statuses = new Set<number>();
  // The last four bytes are the closing "--" and a line break.
  for (let end = 1; end <= bytes.byteLength - 4; end++) {
    statuses.add((await post('/api/career', bytes.slice(0, end), headers)).status);
  }
  expect([...statuses]).toEqual([400]);
  expect(await leads()).toEqual([]);
});
