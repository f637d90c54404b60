import { join } from 'node:path';
import { type Diagnostic, locate } from '../diagnostics/locate.ts';
import { scanFolder } from '../source/folder.ts';
import { findBlocks } from './blocks.ts';
import { editorSchemas } from './editor.ts';
import { blockProps } from './types.ts';

/** What `quoin schemas` writes for a site, by path. Its blocks must be sound; its pages need not be. */
export async function generatedFiles(
  dir: string,
): Promise<{ files: Map<string, string>; diagnostics: Diagnostic[] }> {
  const { blocks, problems } = findBlocks(scanFolder(dir));
  const own = [...blocks.values()].filter((block) => !block.builtIn && block.schema);
  const files = new Map(await Promise.all(own.map(blockProps)));
  for (const [name, schema] of Object.entries(editorSchemas(blocks))) {
    files.set(join(dir, '_schemas', name), `${JSON.stringify(schema)}\n`);
  }
  return { files, diagnostics: locate(dir, problems) };
}
