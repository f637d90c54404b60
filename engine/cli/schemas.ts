import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, relative } from 'node:path';
import type { Command } from 'commander';
import { Failure } from '../model/failure.ts';
import { count } from '../model/text.ts';
import { printDiagnostics } from './report.ts';

export function addSchemas(program: Command): void {
  program
    .command('schemas')
    .description("write the schemas for text editors, and the types of the site's own blocks")
    .argument('[site]', 'the site folder', 'site-config')
    .option('--check', 'write nothing, and fail if a file is out of date')
    .action((dir: string, { check }: { check?: boolean }) => writeSchemas(dir, check));
}

async function writeSchemas(dir: string, check = false): Promise<void> {
  const { generatedFiles } = await import('../schema/generated.ts');
  const { files, diagnostics } = await generatedFiles(dir);
  printDiagnostics(diagnostics, process.stderr);
  if (diagnostics.length > 0) throw new Failure('Mend these first. Nothing was written.');
  syncFiles(files, check, 'quoin schemas');
}

/** Brings generated files up to date or, with `check`, fails if any is not. */
export function syncFiles(files: Map<string, string>, check: boolean, command: string): void {
  const stale = [...files].filter(
    ([path, text]) =>
      !existsSync(path) || readFileSync(path, 'utf8').replaceAll('\r\n', '\n') !== text,
  );
  if (check && stale.length > 0) {
    const names = stale.map(([path]) => `  ${relative('.', path)}\n`).join('');
    throw new Failure(`These files are out of date:\n${names}Run "${command}".`);
  }
  for (const [path, text] of stale) {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text);
  }
  console.log(
    stale.length > 0
      ? `Wrote ${count(stale.length, 'generated file')}.`
      : 'Generated files are up to date.',
  );
}
