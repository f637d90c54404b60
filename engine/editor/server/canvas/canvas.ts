import { basename, dirname } from 'node:path';
import type { FastifyInstance } from 'fastify';
import { securityHeaders } from '../../../build/headers.ts';
import { sourceOf } from '../../../build/images.ts';
import { allowOwnFrames, sendContent } from '../../../dev/pages.ts';
import { Refusal } from '../../../model/refusal.ts';
import { svgPolicy } from '../../../model/release.ts';
import { assetFolder, trimPath } from '../../../model/routes.ts';
import { splitUrl } from '../../../server/addresses.ts';
import { canvasPath } from '../../protocol.ts';
import type { DraftSite } from '../draft-site.ts';
import { type CanvasFile, renderCanvas } from './render.ts';

const mostFiles = 2000;

/** Serves the pages of the draft, and the styles, pictures and validators that those name. */
export class Canvas {
  private readonly site: DraftSite;
  /** Of the pages that were shown last. Each path changes with its content. */
  private readonly files = new Map<string, CanvasFile>();

  constructor(site: DraftSite) {
    this.site = site;
  }

  hasFile(url: string): boolean {
    const path = splitUrl(url).path.slice(1);
    const { files, copies } = this.site.preview.snapshot?.pages.publication ?? {};
    return this.files.has(path) && !files?.has(path) && !copies?.has(path);
  }

  addRoutes(app: FastifyInstance): void {
    const { preview } = this.site;
    for (const pattern of [canvasPath, `${canvasPath}/*`])
      app.get(pattern, async ({ url }, reply) => {
        const { path, query } = splitUrl(url);
        const route = trimPath(path.slice(canvasPath.length)).normalize();
        const hasBanner = new URLSearchParams(query).has('banner');
        const shown = await this.site.withView((view) => renderCanvas(view, route, hasBanner));
        if (!shown) throw new Refusal(`The site has no page at ${route}.`, 404);
        this.keep(shown.files);
        const headers = allowOwnFrames(securityHeaders(shown.site));
        return reply.headers(headers).type('text/html; charset=utf-8').send(shown.html);
      });

    app.get(`/${assetFolder}/*`, async ({ url }, reply) => {
      const path = splitUrl(url).path.slice(1);
      const file = this.files.get(path) ?? (() => '');
      if (typeof file === 'function') return sendContent(reply, path, file());
      const source = await sourceOf(path, file, preview.dir, preview.cache);
      if (/\.svg$/i.test(path)) reply.header('content-security-policy', svgPolicy);
      return reply.sendFile(basename(source), dirname(source));
    });
  }

  private keep(files: [string, CanvasFile][]): void {
    for (const [path, file] of files) {
      this.files.delete(path);
      this.files.set(path, file);
    }
    const spare = this.files.size - Math.max(mostFiles, files.length);
    for (const path of [...this.files.keys()].slice(0, Math.max(0, spare))) this.files.delete(path);
  }
}
