import { EventEmitter } from 'node:events';
import type { Bundle } from '../build/bundle.ts';
import { SiteFault } from '../build/faults.ts';
import { compileCode, type CompiledCode } from '../build/publication.ts';
import { type Diagnostic, hasErrors } from '../diagnostics/locate.ts';
import { messageOf } from '../model/failure.ts';
import { builtInBlocks } from '../schema/blocks.ts';
import { scanSite } from '../site/context.ts';
import { readSite, type Site } from '../site/site.ts';
import { ParsedFiles } from '../source/parsed-files.ts';
import { BuildCache } from '../system/cache.ts';
import { loadSupplied } from './gallery/catalogue.ts';
import { Snapshot } from './snapshot.ts';
import { Watcher } from './watch.ts';

export interface Status {
  diagnostics: Diagnostic[];
  /** A fault that belongs to no line of a file, such as a site folder that has gone. */
  failure?: string;
}

const keptBundles = 4;

/** Follows a site folder. Emits `change` whenever there is something new to show, and `files` after any change. */
export class Preview extends EventEmitter<{ change: []; files: [] }> {
  readonly dir: string;
  readonly cache: BuildCache;
  readonly report: (status: Status) => void;
  /** The latest version of the site that had no errors. */
  snapshot?: Snapshot;
  status: Status = { diagnostics: [] };
  private readonly watcher = new Watcher(() => void this.refresh());
  private readonly parsed = new ParsedFiles();
  private code?: CompiledCode;
  private last?: { version: string; site: Site };
  private supplied?: Site;
  private recent: Bundle[] = [];
  private work = Promise.resolve();

  constructor(dir: string, cache: BuildCache, report: Preview['report']) {
    super();
    this.dir = dir;
    this.cache = cache;
    this.report = report;
  }

  /** Resolves once every change that has been noticed is taken in. */
  settled(): Promise<void> {
    return this.work;
  }

  refresh(): Promise<void> {
    return (this.work = this.work.then(() => this.update()));
  }

  /** CompiledCode to show errors with, even if the site's own blocks have never compiled. */
  async bundle(): Promise<Bundle> {
    const code = this.code ?? (await this.compile({ blocks: builtInBlocks() }));
    return code.bundle;
  }

  /** For a version of the site that is not on disk. If its blocks do not compile, the last that did. */
  codeFor(site: Site): Promise<CompiledCode> {
    const code = this.work
      .then(() => this.compile(site))
      .catch(() => this.code ?? this.compile({ blocks: builtInBlocks() }));
    this.work = code.then(
      () => {},
      () => {},
    );
    return code;
  }

  /** The site whose pictures, forms and pages the built-in examples draw on. */
  async suppliedSite(): Promise<Site> {
    return (this.supplied ??= await loadSupplied(this.cache));
  }

  /** A page that was sent just before a save still needs its script, if only to learn that it is old. */
  bundledFile(path: string): string | Uint8Array | undefined {
    return this.recent.find(({ files }) => files.has(path))?.files.get(path);
  }

  private async update(): Promise<void> {
    const { snapshot, status, last, code } = this;
    try {
      this.watch();
      const site = await this.read();
      const { diagnostics } = site;
      if (!hasErrors(diagnostics)) await this.publish(site);
      this.status = { diagnostics };
    } catch (error) {
      this.status =
        error instanceof SiteFault
          ? { diagnostics: error.diagnostics }
          : { diagnostics: [], failure: messageOf(error) };
    }
    if (this.last !== last || this.code !== code) this.emit('files');
    if (this.snapshot === snapshot && JSON.stringify(this.status) === JSON.stringify(status))
      return;
    this.emit('change');
    this.report(this.status);
  }

  /** The very same site as last time, if none of its files has changed. */
  private async read(): Promise<Site> {
    const files = scanSite(this.dir);
    const { stamps, others } = files.folder;
    const version = JSON.stringify([[...stamps], others, files.problems]);
    const options = { drafts: true, cache: this.cache, parsed: this.parsed };
    if (this.last?.version !== version)
      this.last = { version, site: await readSite(files, options) };
    return this.last.site;
  }

  private async publish(site: Site): Promise<void> {
    const code = await this.compile(site);
    if (this.snapshot?.site === site && this.snapshot.code === code) return;
    // New code may import files from folders that are not watched yet.
    if (this.snapshot?.code !== code) this.watch();
    this.snapshot = new Snapshot(site, code, await this.suppliedSite());
  }

  private async compile({ blocks }: Pick<Site, 'blocks'>): Promise<CompiledCode> {
    const code = await compileCode({ dir: this.dir, base: '/', blocks }, this.cache, true);
    if (this.code?.bundle !== code.bundle) {
      this.code = code;
      this.recent = [code.bundle, ...this.recent].slice(0, keptBundles);
    }
    return this.code;
  }

  private watch(): void {
    this.watcher.renew(this.dir, this.code?.bundle.inputs.map(([path]) => path) ?? []);
  }
}
