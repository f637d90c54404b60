import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { isWarning } from '../diagnostics/catalogue.ts';
import type { Diagnostic } from '../diagnostics/locate.ts';
import { createNotes, type Notes } from '../site/notes.ts';
import type { Page } from '../site/page.ts';
import { loadSite, type Site } from '../site/site.ts';
import { createReader, readSource } from '../site/sources.ts';
import { type Folder, scanFolder } from '../source/folder.ts';
import { Reader } from '../source/includes.ts';
import type { Node } from '../source/nodes.ts';
import { readText } from '../source/text.ts';
import { fingerprint } from '../system/hash.ts';

export interface Versions {
  before: Version;
  after: Version;
}

/** One side of a comparison. */
export class Version {
  readonly site: Site;
  readonly folder: Folder;
  /** By route: the published pages that the site itself writes, and those that it holds back. */
  readonly pages: Map<string, Page>;
  readonly drafts: Map<string, Page>;
  /** Files in the site folder, by the URLs at which they are published. */
  readonly assets: Map<string, string>;
  readonly errors: Diagnostic[];
  readonly isMissing: boolean;
  private readonly reader: Reader;
  private readonly nodes = new Map<string, Node>();
  private readonly digests = new Map<string, string>();
  private readonly files: Set<string>;

  constructor(dir: string) {
    this.site = loadSite(dir);
    this.folder = scanFolder(dir);
    this.reader = createReader(this.folder, this.site.blocks);
    const { settings, pages, forms, shared, assets, blockFiles } = this.folder;
    const named = [forms, shared, assets].flatMap((names) => [...names.values()]);
    this.files = new Set([...(settings ? [settings] : []), ...pages, ...named, ...blockFiles]);
    this.isMissing = settings === undefined && pages.length === 0;
    this.errors = this.site.diagnostics.filter(({ severity }) => severity === 'error');

    const written = this.site.pages.filter(({ file }) => this.files.has(file));
    const withDrafts = written.length < pages.length ? loadSite(dir, { drafts: true }) : this.site;
    this.pages = byRoute(written);
    this.drafts = byRoute(withDrafts.pages.filter(({ draft }) => draft));
    this.assets = new Map(
      withDrafts.notes.flatMap(({ copies }) =>
        Array.from(copies, ([path, { file }]): [string, string] => [`/${path}`, file]),
      ),
    );
  }

  /** A file as it is written, with its includes in place. Each value knows its own file. */
  read(file: string): Node {
    const node = this.nodes.get(file) ?? readSource(file, this.reader, createNotes());
    this.nodes.set(file, node);
    return node;
  }

  /** Empty for a file that is not text. */
  text(file: string): string {
    return readText(this.folder.dir, file).text;
  }

  /** Of a file's bytes, if the site has that file. */
  digest(file: string): string | undefined {
    if (this.files.has(file) && !this.digests.has(file))
      this.digests.set(file, fingerprint(readFileSync(join(this.folder.dir, file))));
    return this.digests.get(file);
  }

  /** Whatever has an error is left out of a page, where it would seem to be removed. */
  isWhole({ notes }: Page): boolean {
    const { blocks, variants } = this.site;
    const lostForm = [...this.folder.forms].some(
      ([name, file]) => notes.uses.has(file) && !variants.some(({ form }) => form === name),
    );
    return isSound(notes) && !lostForm && [...blocks.values()].every(({ schema }) => schema);
  }
}

export const isSound = ({ problems }: Notes): boolean =>
  problems.every(({ code }) => isWarning(code));

const byRoute = (pages: Page[]) => new Map(pages.map((page) => [page.route, page]));

export const differs = (file: string, { before, after }: Versions): boolean =>
  before.digest(file) !== after.digest(file);

export const settingsFile = ({ before, after }: Versions): string =>
  after.folder.settings ?? before.folder.settings ?? '_site.yaml';
