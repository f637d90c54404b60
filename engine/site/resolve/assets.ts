import { readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { imageSize } from 'image-size';
import { quote, type Span } from '../../diagnostics/problem.ts';
import { nearest, simplify } from '../../diagnostics/suggest.ts';
import { assetFolder, isExternal } from '../../model/routes.ts';
import type { Picture } from '../../model/values.ts';
import type { Folder } from '../../source/folder.ts';
import { fingerprint } from '../../system/hash.ts';
import type { Notes } from '../notes.ts';

interface Asset {
  file: string;
  /** The published path, without its ending. */
  stem: string;
  ending: string;
  isPicture: boolean;
  resizable: boolean;
  width?: number;
  height?: number;
}

const widths = [320, 640, 960, 1280, 1920];
const pictureEnding = /^\.(?:svg|png|jpe?g|gif|webp|avif)$/;

/** Finds files in `_assets`, and gives each a URL that changes with its content. */
export class Assets {
  private readonly folder: Folder;
  private readonly base: string;
  private readonly known = new Map<string, Asset>();

  constructor(folder: Folder, base: string) {
    this.folder = folder;
    this.base = base;
  }

  has(name: string): boolean {
    return this.folder.assets.has(tidy(name));
  }

  /** The file that a name stands for, relative to the site folder. */
  file(name: string, span: Span, notes: Notes): string | undefined {
    const file = this.folder.assets.get(tidy(name));
    if (file) notes.uses.add(file);
    else this.reportMissing(name, span, notes);
    return file;
  }

  url(name: string, span: Span, notes: Notes): string | undefined {
    const asset = this.find(name, span, notes);
    return asset && this.publish(asset, notes);
  }

  picture(name: string, span: Span, notes: Notes): Omit<Picture, 'alt'> | undefined {
    const asset = this.find(name, span, notes);
    if (!asset) return undefined;
    const { width, height } = asset;
    if (!asset.isPicture) {
      notes.problems.push({
        code: 'invalid-asset',
        span,
        message: `${quote(name)} is not a picture that browsers can show.`,
        hint: 'Save it again as SVG, PNG, JPEG, GIF, WebP or AVIF.',
      });
      return undefined;
    }
    if (!asset.resizable || !width) return { src: this.publish(asset, notes), width, height };
    const largest = Math.min(width, Math.max(...widths));
    const sizes = [...widths.filter((size) => size < largest), largest];
    const srcSet = sizes.map((size) => `${this.publish(asset, notes, size)} ${size}w`).join(', ');
    return { src: this.publish(asset, notes, largest), srcSet, width, height };
  }

  private find(name: string, span: Span, notes: Notes): Asset | undefined {
    const file = this.file(name, span, notes);
    if (file && !this.known.has(file)) this.known.set(file, inspect(this.folder.dir, file));
    return file === undefined ? undefined : this.known.get(file);
  }

  private publish({ file, stem, ending }: Asset, notes: Notes, width?: number): string {
    const path = width ? `${stem}-${width}.webp` : stem + ending;
    notes.copies.set(path, { file, width });
    return this.base + path;
  }

  private reportMissing(name: string, span: Span, { problems }: Notes): void {
    const path = posix.join('_assets', tidy(name));
    if (this.folder.refused.some((link) => path === link || path.startsWith(`${link}/`))) return;
    if (path.startsWith('..')) {
      problems.push({
        code: 'outside-site',
        span,
        message: `${quote(name)} leads out of the site folder.`,
        hint: 'Copy the file into _assets, and name it from there.',
      });
      return;
    }
    problems.push({
      code: 'missing-asset',
      span,
      message: `There is no file ${quote(name)} in _assets.`,
      ...suggestAsset(name, [...this.folder.assets.keys()]),
    });
  }
}

function suggestAsset(name: string, names: string[]): { hint: string; fix?: string } {
  if (isExternal(name) && !/^[a-z]:[\\/]|^file:/i.test(name))
    return { hint: 'Download the file into _assets: the site loads nothing from other hosts.' };
  const bare = tidy(name.replaceAll('\\', '/')).replace(/^(?:.*_assets\/|(?:\.\.\/|\/)*)/, '');
  const stem = (path: string) => simplify(posix.parse(path).name);
  const same = names.filter((known) => simplify(known) === simplify(bare));
  const meant =
    same[0] ?? names.find((known) => stem(known) === stem(bare)) ?? nearest(bare, names)?.name;
  if (!meant) return { hint: 'Add the file to _assets, and name it from there, as in team/a.jpg.' };
  // One letter is all that tells joan.jpg from john.jpg, so only capitals and hyphens are mended.
  return { hint: `Did you mean ${quote(meant)}?`, fix: same.length === 1 ? meant : undefined };
}

const tidy = (name: string): string => posix.normalize(name).normalize();

function inspect(dir: string, file: string): Asset {
  const bytes = readFileSync(join(dir, file));
  const { name, ext } = posix.parse(file);
  const ending = ext.toLowerCase();
  const stem = `${assetFolder}/${name.replace(/[^a-z\d]+/gi, '-').toLowerCase()}-${fingerprint(bytes)}`;
  const asset = { file, stem, ending, isPicture: false, resizable: false };
  if (!pictureEnding.test(ending)) return asset;
  try {
    const { width, height, orientation = 1, type = '' } = imageSize(bytes);
    // Resizing would keep only the first frame of an animated PNG, WebP or AVIF.
    const animated = /acTL|ANIM|avis/.test(bytes.toString('latin1', 0, 256));
    const resizable = /^(?:png|jpg|webp|avif)$/.test(type) && !animated;
    const upright = orientation > 4 ? { width: height, height: width } : { width, height };
    return {
      ...asset,
      ...upright,
      isPicture: resizable || animated || /^(?:svg|gif)$/.test(type),
      resizable,
    };
  } catch {
    // An SVG need not state a size.
    return { ...asset, isPicture: ending === '.svg' && bytes.includes('<svg') };
  }
}
