import { readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { bin, start } from '../support/command.ts';
import { tempFolder } from '../support/folders.ts';
import { storedLeads } from '../support/sites.ts';

/** `quoin dev` on a free port, with a working folder of its own for its leads. */
export async function dev(site: string, env: NodeJS.ProcessEnv = {}) {
  const cwd = tempFolder();
  const server = await start([process.execPath, bin, 'dev', site, '--port', '0'], { cwd, env });
  const leads = () => storedLeads(join(cwd, 'quoin-data/preview'));
  const get = (path: string, init?: RequestInit) =>
    fetch(new URL(path, server.url), { redirect: 'manual', ...init });
  const text = async (path: string) => (await get(path)).text();
  /** Changes a file as many editors do: by writing another, and renaming it over the first. */
  const edit = (file: string, from: string | RegExp, to: string) => {
    const path = join(site, file);
    writeFileSync(`${path}~`, readFileSync(path, 'utf8').replace(from, to));
    renameSync(`${path}~`, path);
  };
  return { ...server, site, cwd, leads, get, text, edit };
}

export const page = (title: string, ...blocks: unknown[]) => ({
  title,
  description: `About ${title}.`,
  noindex: true,
  blocks: [{ type: 'hero', title }, ...blocks],
});

export const contactForm = {
  endpoint: '/api/contact',
  fields: { name: { type: 'text', label: 'Name', required: true } },
};

export const picture = '<svg xmlns="http://www.w3.org/2000/svg" width="8" height="8"/>';

/** A site's own block, which throws when its text asks it to. */
export const noticeBlock = {
  '_blocks/notice/schema.json': JSON.stringify({
    description: 'A short announcement.',
    required: ['words'],
    properties: {
      words: { type: 'string', description: 'What to announce.' },
      image: { $ref: 'common.json#/definitions/image' },
      href: { $ref: 'common.json#/definitions/href' },
      form: { type: 'string', format: 'form' },
      pages: { $ref: 'common.json#/definitions/pages' },
    },
  }),
  '_blocks/notice/Notice.tsx': `import { Image, Section } from 'quoin';

export default function Notice({ words, image }) {
  if (words === 'throw' || (words === 'throw later' && globalThis.document)) throw new Error('Out of order');
  return <Section><p>Notice: {words}</p>{image && <Image value={image} />}</Section>;
}
`,
};
