import { readdirSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join, resolve } from 'node:path';
import { pageFile } from '../../model/release.ts';
import type { SiteContext } from '../../site/context.ts';
import type { Page } from '../../site/page.ts';
import { keep, recall, stamp } from '../../system/cache.ts';
import { fingerprint } from '../../system/hash.ts';
import { enginePath } from '../../system/paths.ts';

interface Entry {
  outline: Page;
  /** The stamps of the page's file, and of the HTML that was made from it. */
  source: string;
  output: string;
  /** What else that HTML was made from. */
  context?: string;
}

/** Libraries whose new versions may read a page differently. */
const readers = ['ajv', 'image-size', 'jsonc-parser', 'lucide-static', 'markdown-it', 'yaml'];

/**
 * What the last build into a folder made of each page. It holds only while nothing but pages has
 * changed: any other file of the site or of the engine may bear on every page.
 */
export class Ledger {
  private readonly file: string;
  private readonly basis: string;
  private readonly published: string;
  private readonly sources: Map<string, string>;
  private readonly entries = new Map<string, Entry>();

  constructor(context: SiteContext, out: string, cache: string) {
    const { dir, pages } = context.folder;
    this.file = join(cache, 'ledgers', fingerprint(JSON.stringify([resolve(dir), resolve(out)])));
    this.basis = basisOf(context);
    this.published = join(out, 'public');
    this.sources = new Map(pages.map((file) => [file, stamp(join(dir, file))]));
    const last = recall(this.file) as { basis: string; entries: Entry[] } | undefined;
    for (const entry of last?.basis === this.basis ? last.entries : []) {
      const { outline, source, output } = entry;
      if (source === this.sources.get(outline.file) && output === stamp(this.pathOf(outline)))
        this.entries.set(outline.file, entry);
    }
  }

  outline(file: string): Page | undefined {
    return this.entries.get(file)?.outline;
  }

  /** The page's HTML in the last build, if making it again would give the same. */
  reusable(page: Page, context: string): string | undefined {
    return this.entries.get(page.file)?.context === context ? this.pathOf(page) : undefined;
  }

  /** Call it once the new build is in place. */
  record(outlines: Page[], contexts: Map<string, string>): void {
    const entries = outlines.map((outline) => ({
      outline,
      source: this.sources.get(outline.file),
      output: stamp(this.pathOf(outline)),
      context: contexts.get(outline.file),
    }));
    keep(this.file, { basis: this.basis, entries });
  }

  private pathOf({ route }: Page): string {
    return join(this.published, pageFile(route));
  }
}

function basisOf({ folder, scope }: SiteContext): string {
  const { dir, settings = '', forms, shared, assets, blockFiles } = folder;
  const site = [
    settings,
    ...forms.values(),
    ...shared.values(),
    ...assets.values(),
    ...blockFiles,
  ].map((file) => join(dir, file));
  const engine = ['lib', 'schemas', 'engine/blocks'].flatMap((part) =>
    readdirSync(enginePath(part), { recursive: true, encoding: 'utf8' }).map((file) =>
      enginePath(part, file),
    ),
  );
  const libraries = readers.map((name) => createRequire(import.meta.url).resolve(name));
  return fingerprint(
    JSON.stringify([
      scope.base,
      [...site, ...engine, ...libraries].map((path) => [path, stamp(path)]),
    ]),
  );
}
