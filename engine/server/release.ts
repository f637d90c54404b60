import { existsSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { Failure } from '../model/failure.ts';
import {
  type Manifest,
  manifestFile,
  pageFile,
  type Release,
  type Renderer,
  rendererFile,
} from '../model/release.ts';
import { notFoundRoute } from '../model/routes.ts';
import { formWords, shellWords } from '../model/words.ts';
import { fingerprint } from '../system/hash.ts';
import { refusalDocument } from './refusal.ts';

/** The first release wrote only one of the words, and a server may know more than a build does. */
type BuiltManifest = Omit<Manifest, 'words'> & {
  words?: Partial<Manifest['words']>;
  refusalTitle?: string;
};

export async function loadRelease(dist: string): Promise<Release> {
  if (!existsSync(join(dist, manifestFile))) {
    throw new Failure(`There is no build in "${dist}". Run "quoin build" first.`, 2);
  }
  const built: BuiltManifest = JSON.parse(readFileSync(join(dist, manifestFile), 'utf8'));
  const { refusalTitle = formWords.refusalTitle } = built;
  const manifest = {
    ...built,
    words: { ...shellWords, ...formWords, refusalTitle, ...built.words },
  };
  const code = resolve(dist, rendererFile);
  // Node keeps a module by its address, and a rebuild may have changed this one.
  const renderer: Renderer = await import(
    `${pathToFileURL(code).href}?${fingerprint(readFileSync(code))}`
  );
  return {
    manifest,
    renderReply: (reply) => {
      const route = manifest.routes.includes(reply.page) ? reply.page : notFoundRoute;
      const html = readFileSync(join(dist, 'public', pageFile(route)), 'utf8');
      return refusalDocument(html, reply, renderer, manifest.words);
    },
  };
}
