import { gzipSync } from 'node:zlib';
import type { Built } from './build.ts';

/** What a visitor downloads, in bytes after gzip. */
export function weigh({ code, publication }: Built) {
  return {
    ...code.bundle.weights,
    styles: gzipSync(publication.documents.frames[0].stylesheet.css).length,
  };
}
