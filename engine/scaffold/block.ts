import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { quote } from '../diagnostics/problem.ts';
import { enginePath } from '../system/paths.ts';
import { scanFolder } from '../source/folder.ts';
import { componentName, findBlocks } from '../schema/blocks.ts';
import { Failure } from '../model/failure.ts';
import { create, writeGenerated } from './files.ts';

/** Returns the folder of the new block. */
export async function writeBlock(type: string, dir: string): Promise<string> {
  if (!/^[a-z][a-zA-Z\d]*$/.test(type)) {
    throw new Failure(
      `${quote(type)} cannot be the name of a block. Use letters and digits, a small letter first, as in openingHours.`,
      2,
    );
  }
  const folder = join(dir, '_blocks', type);
  // On macOS and Windows, names that differ only in case are one folder.
  const rival = [...findBlocks(scanFolder(dir)).blocks.values()].find(
    (block) => block.type.toLowerCase() === type.toLowerCase(),
  );
  if (rival?.builtIn) {
    throw new Failure(
      `${quote(rival.type)} is a built-in block. Choose another name or, to replace it on every page, copy ${rival.folder} into ${join(dir, '_blocks')}, without its examples.yaml.`,
      2,
    );
  }
  if (rival) throw new Failure(`The site already has the block ${quote(rival.type)}.`, 2);

  const templates = enginePath('templates/block');
  for (const name of readdirSync(templates)) {
    const text = readFileSync(join(templates, name), 'utf8');
    create(join(folder, named(name.replace(/\.template$/, ''), type)), named(text, type));
  }
  await writeGenerated(dir);
  return folder;
}

function named(template: string, type: string): string {
  const title = componentName(type.replace(/\B[A-Z]/g, (first) => ` ${first.toLowerCase()}`));
  return template
    .replaceAll('__type__', type)
    .replaceAll('__Type__', componentName(type))
    .replaceAll('__Title__', title);
}
