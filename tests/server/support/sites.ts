// Releases as real site files give them, without the cost of a build.
import { randomUUID } from 'node:crypto';
import { expect } from 'vitest';
import { loadSite } from '../../../engine/site/site.ts';
import { tempSite } from '../../support/folders.ts';
import { testRelease } from './release.ts';
import { formData } from './server.ts';

/** `pages` has the keys of each page's form block, by the page's name. */
export async function releaseOf(forms, pages, settings = {}) {
  const page = (name, block) => ({ title: name, blocks: [{ type: 'form', ...block }] });
  const site = await loadSite(
    tempSite({
      '_site.yaml': { name: 'Example', ...settings },
      ...Object.fromEntries([
        ...Object.entries(forms).map(([name, form]) => [`_forms/${name}.yaml`, form]),
        ...Object.entries(pages).map(([name, block]) => [`${name}.yaml`, page(name, block)]),
      ]),
    }),
  );
  expect(site.diagnostics.filter(({ severity }) => severity === 'error')).toEqual([]);
  return testRelease({ variants: site.variants, placements: site.placements });
}

/** A tab that has opened a page of a release. It posts as its script would, or without one. */
export function openTab({ manifest }, route) {
  const { variant: id, page, key, values } = manifest.placements.find((one) => one.page === route);
  const { endpoint } = manifest.variants.find((variant) => variant.id === id);
  const secret = randomUUID();
  let attempt = 0;
  const hasFile = (answers) => Object.values(answers).some((answer) => answer instanceof File);
  const parts = (answers) => formData(...Object.entries({ ...values, ...answers }));

  function script(server, answers, more) {
    const headers = { 'quoin-variant': id, 'quoin-page': page, 'quoin-key': key, ...more };
    return hasFile(answers)
      ? server.post(endpoint, parts(answers), headers)
      : server.postJson(endpoint, { ...values, ...answers }, headers);
  }

  return {
    values,
    script: (server, answers) =>
      script(server, answers, { 'quoin-filling': `${secret}.${++attempt}` }),
    'first script': (server, answers) => script(server, answers, {}),
    program: (server, answers) =>
      hasFile(answers)
        ? server.post(endpoint, parts(answers))
        : server.postJson(endpoint, { ...values, ...answers }),
    plain(server, answers) {
      const body = parts({ ...answers, _variant: id, _page: page, _key: key, _consent: 'on' });
      return server.postPlain(endpoint, hasFile(answers) ? body : Object.fromEntries(body));
    },
  };
}
