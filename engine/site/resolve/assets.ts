import { posix } from 'node:path';
import { type Problem, quote, type Span } from '../../diagnostics/problem.ts';
import { nearest, simplify } from '../../diagnostics/suggest.ts';
import { isExternal } from '../../model/routes.ts';
import type { Picture } from '../../model/values.ts';
import { type Folder, refusalOf } from '../../source/folder.ts';
import type { Asset, AssetFacts } from '../assets.ts';
import type { Encoding, Notes } from '../notes.ts';
import { maxWebpSide } from '../pictures.ts';

const widths = [320, 640, 960, 1280, 1920];
const socialWidth = 1200;

/** Finds files in `_assets`, and gives each a URL that changes with its content. */
export class Assets {
  private readonly folder: Folder;
  private readonly base: string;
  readonly facts: AssetFacts;

  constructor(folder: Folder, facts: AssetFacts, base: string) {
    this.facts = facts;
    this.folder = folder;
    this.base = base;
  }

  has(name: string, notes: Notes): boolean {
    notes.lookups.add(`_assets/${tidy(name)}`);
    return this.folder.assets.has(tidy(name));
  }

  /** The file that a name stands for, relative to the site folder. */
  file(name: string, span: Span, notes: Notes): string | undefined {
    const file = this.folder.assets.get(tidy(name));
    notes.lookups.add(`_assets/${tidy(name)}`);
    if (file) notes.uses.add(file);
    else this.reportMissing(name, span, notes);
    return file;
  }

  /** Of the file as it is, but for a picture that tells where it was taken. */
  url(name: string, span: Span, notes: Notes): string | undefined {
    const asset = this.find(name, span, notes);
    return asset && this.asSaved(asset, name, span, notes);
  }

  picture(name: string, span: Span, notes: Notes): Omit<Picture, 'alt'> | undefined {
    const asset = this.find(name, span, notes);
    if (!asset) return undefined;
    const { picture } = asset;
    if (!picture || (picture.isResizable && picture.isDamaged)) {
      notes.problems.push(picture ? damaged(name, span) : noPicture(name, span));
      return undefined;
    }
    const { width, height } = picture;
    if (!picture.isResizable || !width || !height)
      return { src: this.asSaved(asset, name, span, notes) ?? '', width, height };
    const highest = Math.max(1, Math.floor((maxWebpSide * width) / height));
    const largest = Math.min(width, highest, ...widths.slice(-1));
    const resized = (size: number) =>
      this.publish(asset, `-${size}.webp`, notes, { as: 'webp', width: size });
    const sizes = [...widths.filter((size) => size < largest), largest];
    const srcSet = sizes.map((size) => `${resized(size)} ${size}w`).join(', ');
    return { src: resized(largest), srcSet, width, height };
  }

  /** Of a JPEG for social sites, which read no SVG and not always WebP. */
  socialUrl(name: string, notes: Notes): string | undefined {
    const asset = this.facts.get(this.folder.assets.get(tidy(name)) ?? '');
    if (!asset?.picture || asset.picture.isVector || asset.picture.isDamaged) return undefined;
    return this.publish(asset, '-social.jpg', notes, { as: 'jpeg', width: socialWidth });
  }

  private find(name: string, span: Span, notes: Notes): Asset | undefined {
    const asset = this.facts.get(this.file(name, span, notes) ?? '');
    if (!asset?.fault) return asset;
    notes.problems.push(unusable(asset.fault, name, span));
    return undefined;
  }

  private asSaved(asset: Asset, name: string, span: Span, notes: Notes): string | undefined {
    const { picture, ending } = asset;
    if (!picture?.hasPosition) return this.publish(asset, ending, notes);
    if (!picture.isDamaged) return this.publish(asset, `-plain${ending}`, notes, { as: 'same' });
    notes.problems.push(damaged(name, span));
    return undefined;
  }

  private publish(
    { file, stem }: Asset,
    suffix: string,
    notes: Notes,
    encoding?: Encoding,
  ): string {
    notes.copies.set(stem + suffix, { file, encoding });
    return this.base + stem + suffix;
  }

  private reportMissing(name: string, span: Span, { problems }: Notes): void {
    const path = posix.join('_assets', tidy(name));
    const refusal = refusalOf(this.folder, path);
    if (refusal) {
      problems.push(refusal);
      return;
    }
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

const noPicture = (name: string, span: Span): Problem => ({
  code: 'invalid-asset',
  span,
  message: `${quote(name)} is not a picture that browsers can show.`,
  hint: 'Save it again as SVG, PNG, JPEG, GIF, WebP or AVIF.',
});

const damaged = (name: string, span: Span): Problem => ({
  code: 'invalid-asset',
  span,
  message: `${quote(name)} is damaged or cut short, or has more than 268 million pixels.`,
  hint: 'Copy it again from its source, or open it in a picture editor and save it again.',
});

const unusable = (fault: Asset['fault'], name: string, span: Span): Problem =>
  fault === 'too-large'
    ? {
        code: 'limit-exceeded',
        span,
        message: `${quote(name)} is larger than the limit of 2 GB.`,
        hint: 'Make it smaller, or put it on a file host and link to it there.',
      }
    : {
        code: 'unreadable-file',
        span,
        message: `${quote(name)} cannot be opened.`,
        hint: 'Check that you may read it.',
      };

function suggestAsset(name: string, names: string[]): Pick<Problem, 'hint' | 'fix' | 'meant'> {
  if (isExternal(name) && !/^[a-z]:[\\/]|^file:/i.test(name))
    return { hint: 'Download the file into _assets: the site loads nothing from other hosts.' };
  const bare = tidy(name.replaceAll('\\', '/')).replace(/^(?:.*_assets\/|(?:\.\.\/|\/)*)/, '');
  const stem = (path: string) => simplify(posix.parse(path).name);
  const same = names.filter((known) => simplify(known) === simplify(bare));
  const meant =
    same[0] ?? names.find((known) => stem(known) === stem(bare)) ?? nearest(bare, names)?.name;
  if (!meant) return { hint: 'Add the file to _assets, and name it from there, as in team/a.jpg.' };
  // One letter is all that tells joan.jpg from john.jpg, so only capitals and hyphens are mended.
  return {
    hint: `Did you mean ${quote(meant)}?`,
    meant,
    fix: same.length === 1 ? meant : undefined,
  };
}

const tidy = (name: string): string => posix.normalize(name).normalize();
