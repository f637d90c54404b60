import { statSync } from 'node:fs';
import { join } from 'node:path';
import { positions } from '../diagnostics/locate.ts';
import { readContext, type SiteContext } from '../site/context.ts';
import { type Page, readPage } from '../site/page.ts';
import { assembleSite, type Site } from '../site/site.ts';
import { type Folder, scanFolder } from '../source/folder.ts';

export interface Reading {
  context: SiteContext;
  site: Site;
}

/** Reads a site again and again, and each time only the files that have changed. */
export class SiteReader {
  private readonly dir: string;
  private shared?: { stamp: string; context: SiteContext };
  private pages = new Map<string, { stamp: string; page: Page }>();
  private last?: { stamp: string; reading: Reading };

  constructor(dir: string) {
    this.dir = dir;
  }

  /** The very same object as last time, if nothing has changed. */
  read(): Reading {
    const folder = scanFolder(this.dir);
    // Stamps are taken first, so that a save during the reading shows as a change next time.
    const sharedStamp = this.stampShared(folder);
    const pageStamps = new Map(folder.pages.map((file) => [file, this.stamp(file)]));
    const blockStamps = folder.blockFiles.map((file) => this.stamp(file));
    const stamp = [sharedStamp, ...pageStamps.values(), ...blockStamps].join();
    if (this.last?.stamp === stamp) return this.last.reading;

    if (this.shared?.stamp !== sharedStamp) {
      this.shared = { stamp: sharedStamp, context: readContext(this.dir) };
      this.pages.clear();
    }
    const context = { ...this.shared.context, folder };
    this.pages = new Map(
      Array.from(pageStamps, ([file, current]) => {
        const known = this.pages.get(file);
        if (known?.stamp === current) return [file, known];
        return [
          file,
          { stamp: current, page: markSources(readPage(file, context.scope), this.dir) },
        ];
      }),
    );
    const pages = Array.from(this.pages.values(), ({ page }) => page);
    this.last = {
      stamp,
      reading: { context, site: assembleSite(context, pages, { drafts: true }) },
    };
    return this.last.reading;
  }

  /** Covers all that a page is read against. A block's code is not among it, only its schema. */
  private stampShared({ settings, forms, shared, assets, blockFiles, problems }: Folder): string {
    const schemas = blockFiles.filter((file) => file.endsWith('/schema.json'));
    const files = [
      settings ?? [],
      ...forms.values(),
      ...shared.values(),
      ...assets.values(),
      schemas,
    ];
    return JSON.stringify([files.flat().map((file) => this.stamp(file)), blockFiles, problems]);
  }

  private stamp(file: string): string {
    const stats = statSync(join(this.dir, file), { throwIfNoEntry: false });
    return `${file} ${stats?.ino} ${stats?.size} ${stats?.mtimeMs} ${stats?.ctimeMs}`;
  }
}

/** Tells each block where it is written, for Alt-click. */
export function markSources(page: Page, dir: string): Page {
  const position = positions(dir);
  for (const [block, span] of page.notes.blocks) {
    const { file, line, column } = position(span);
    block.source = `${file}:${line}:${column}`;
  }
  return page;
}
