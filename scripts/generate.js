// Writes the engine's own generated files. With --check, fails if one is out of date.
import { syncFiles } from '../lib/cli/schemas.js';
import { enginePath } from '../lib/system/paths.js';
import { builtInBlocks } from '../lib/schema/blocks.js';
import { editorExtensions, editorSettings } from '../lib/schema/editor-settings.js';
import { blockProps, declarations } from '../lib/schema/types.js';
import { blocksReference, diagnosticsReference } from './reference.js';

const json = (value) => `${JSON.stringify(value, null, 2)}\n`;

const files = new Map(await Promise.all([...builtInBlocks().values()].map(blockProps)));
files.set(enginePath('engine/model/declarations.ts'), await declarations());
files.set(enginePath('docs/blocks.md'), blocksReference());
files.set(enginePath('docs/diagnostics.md'), diagnosticsReference());
files.set(enginePath('.vscode/settings.json'), json(editorSettings('site-config')));
files.set(enginePath('.vscode/extensions.json'), json(editorExtensions));

try {
  syncFiles(files, process.argv.includes('--check'), 'npm run generate');
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
