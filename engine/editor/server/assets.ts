// The files of _assets. An upload is saved at once: until a page names it, it is not published.
import { mkdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { basename, dirname, posix, resolve } from 'node:path';
import type { FastifyInstance } from 'fastify';
import writeFileAtomic from 'write-file-atomic';
import { kindOf } from '../../dev/gallery/needs.ts';
import { either, quote } from '../../diagnostics/problem.ts';
import { Refusal } from '../../model/refusal.ts';
import { svgPolicy } from '../../model/release.ts';
import type { SiteContext } from '../../site/context.ts';
import { inspectPicture } from '../../site/pictures.ts';
import { type AssetChoice, editorPath } from '../protocol.ts';
import type { DraftSite } from './draft-site.ts';
import { assetPath } from './writable.ts';

const filePath = `${editorPath}/assets/`;
/** What the strictest of the static hosts takes. */
export const maxUploadSize = 25 * 1024 * 1024;
const endings = 'jpg jpeg png webp avif gif svg mp4 webm vtt pdf woff2'.split(' ');

export const assetUrl = (name: string): string =>
  filePath + name.split('/').map(encodeURIComponent).join('/');

const choiceOf = (name: string): AssetChoice => ({
  name,
  url: assetUrl(name),
  kind: kindOf(name) ?? 'other',
});

export const listAssets = ({ folder }: SiteContext): AssetChoice[] =>
  [...folder.assets].flatMap(([name, file]) => (file.startsWith('_assets/') ? choiceOf(name) : []));

export function assetRoute(app: FastifyInstance, site: DraftSite): void {
  app.get<{ Params: { '*': string } }>(`${filePath}*`, async ({ params }, reply) => {
    const { folder } = (await site.view()).context;
    const file = folder.assets.get(params['*'].normalize());
    if (!file) throw new Refusal('The site has no such file.', 404);
    const path = resolve(folder.dir, file);
    // Opened by itself, a file must not run script with the editor's rights.
    reply.header('content-security-policy', svgPolicy);
    return reply.sendFile(basename(path), dirname(path));
  });
}

/** Under a plain name that is free. The same bytes under the same name are the file that is there. */
export async function uploadAsset(
  dir: string,
  given: string,
  bytes: unknown,
): Promise<AssetChoice> {
  const { name, ext } = posix.parse(given.replaceAll('\\', '/'));
  const ending = ext.toLowerCase();
  if (!endings.includes(ending.slice(1)))
    throw new Refusal(`${quote(given)} cannot be added. Choose a ${either(endings)} file.`, 415);
  if (!Buffer.isBuffer(bytes) || bytes.length === 0) throw new Refusal(`${quote(given)} is empty.`);
  if (kindOf(ending) === 'picture') {
    const picture = await inspectPicture(bytes, ending);
    if (!picture || picture.isDamaged)
      throw new Refusal(`${quote(given)} is not a picture that browsers can show.`, 415);
  }
  for (let number = 1; ; number++) {
    const candidate = `${plainName(name)}${number > 1 ? `-${number}` : ''}${ending}`;
    if (claim(assetPath(dir, `_assets/${candidate}`), bytes)) return choiceOf(candidate);
  }
}

function plainName(name: string): string {
  const words =
    name
      .normalize()
      .toLowerCase()
      .match(/[\p{L}\p{N}][\p{L}\p{M}\p{N}]*/gu) ?? [];
  const plain = /^.{0,50}/u.exec(words.join('-'))?.[0].replace(/-$/, '') || 'file';
  // Windows keeps these names for devices.
  return /^(?:con|prn|aux|nul|com\d|lpt\d)$/.test(plain) ? `${plain}-file` : plain;
}

/** Whether the file now has these bytes. One that exists is never written to. */
function claim(path: string, bytes: Buffer): boolean {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (stats)
    return stats.isFile() && stats.size === bytes.length && readFileSync(path).equals(bytes);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, '', { flag: 'wx' });
  try {
    writeFileAtomic.sync(path, bytes);
  } catch (error) {
    rmSync(path);
    throw error;
  }
  return true;
}
