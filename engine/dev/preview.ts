import { EventEmitter } from 'node:events';
import { type Bundle, isFresh } from '../build/bundle.ts';
import { SiteFault } from '../build/faults.ts';
import { type CompiledCode, compileCode } from '../build/publication.ts';
import { type Diagnostic, hasErrors } from '../diagnostics/locate.ts';
import { builtInBlocks } from '../schema/blocks.ts';
import type { Site } from '../site/site.ts';
import { messageOf } from '../model/failure.ts';
import { Snapshot } from './snapshot.ts';
import { type Reading, SiteReader } from './site-reader.ts';
import { Watcher } from './watch.ts';

export interface Status {
  diagnostics: Diagnostic[];
  /** A fault that belongs to no line of a file, such as a site folder that has gone. */
  failure?: string;
}

const keptBundles = 4;

/** Follows a site folder. Emits `change` whenever there is something new to show. */
export class Preview extends EventEmitter<{ change: [] }> {
  readonly dir: string;
  readonly cache: string;
  readonly report: (status: Status) => void;
  /** The latest version of the site that had no errors. */
  snapshot?: Snapshot;
  status: Status = { diagnostics: [] };
  private readonly reader: SiteReader;
  private readonly watcher = new Watcher(() => void this.refresh());
  private compiled?: { blocks: string; code: CompiledCode };
  private recent: Bundle[] = [];
  private work = Promise.resolve();

  constructor(dir: string, cache: string, report: Preview['report']) {
    super();
    this.dir = dir;
    this.cache = cache;
    this.report = report;
    this.reader = new SiteReader(dir);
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
    const code = this.compiled?.code ?? (await this.compile({ blocks: builtInBlocks() }));
    return code.bundle;
  }

  /** A page that was sent just before a save still needs its script, if only to learn that it is old. */
  bundledFile(path: string): string | Uint8Array | undefined {
    return this.recent.find(({ files }) => files.has(path))?.files.get(path);
  }

  private async update(): Promise<void> {
    const { snapshot, status } = this;
    try {
      this.watch();
      const reading = this.reader.read();
      const { diagnostics } = reading.site;
      if (!hasErrors(diagnostics)) await this.publish(reading);
      this.status = { diagnostics };
    } catch (error) {
      this.status =
        error instanceof SiteFault
          ? { diagnostics: error.diagnostics }
          : { diagnostics: [], failure: messageOf(error) };
    }
    if (this.snapshot === snapshot && JSON.stringify(this.status) === JSON.stringify(status))
      return;
    this.emit('change');
    this.report(this.status);
  }

  private async publish(reading: Reading): Promise<void> {
    const code = await this.compile(reading.site);
    if (this.snapshot?.reading === reading && this.snapshot.code === code) return;
    // New code may import files from folders that are not watched yet.
    if (this.snapshot?.code !== code) this.watch();
    this.snapshot = new Snapshot(reading, code);
  }

  private async compile({ blocks: types }: Pick<Site, 'blocks'>): Promise<CompiledCode> {
    const blocks = JSON.stringify(
      Array.from(types.values(), ({ component, schema }) => [component, schema?.lazy]),
    );
    if (this.compiled?.blocks !== blocks || !isFresh(this.compiled.code.bundle)) {
      const site = { dir: this.dir, base: '/', blocks: types };
      this.compiled = { blocks, code: await compileCode(site, this.cache, true) };
      this.recent = [this.compiled.code.bundle, ...this.recent].slice(0, keptBundles);
    }
    return this.compiled.code;
  }

  private watch(): void {
    this.watcher.renew(this.dir, Object.keys(this.compiled?.code.bundle.sources ?? {}));
  }
}
