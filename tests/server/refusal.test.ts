import { expect, test } from 'vitest';
import { formWords, shellWords } from '../../engine/model/words.ts';
import { refusalDocument } from '../../engine/server/refusal.ts';

test("a build of the first release is given its page's data, as its renderer expects", () => {
  const data = {
    release: 'a',
    shell: { name: 'Example' },
    page: { route: '/', forms: [{ key: '_form1' }] },
  };
  const html = `<html><head><title>Home</title></head><body><div id="quoin-root"></div><script type="application/json" id="quoin-data">${JSON.stringify(data)}</script></body></html>`;
  const refusal = { answers: {}, errors: { name: 'Fill in this field.' }, consented: false };
  const renderer = { renderRefusal: (...given) => JSON.stringify(given) };

  const reply = { page: '/', key: '_form1', title: 'Not sent', refusal };
  const document = refusalDocument(html, reply, renderer, { ...shellWords, ...formWords });

  expect(document).toContain('<title>Not sent</title>');
  expect(document).toContain(
    `<div id="quoin-root">${JSON.stringify([data, '_form1', refusal, 'Not sent'])}</div></body>`,
  );
});
