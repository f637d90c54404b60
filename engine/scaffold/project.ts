import { cpSync, existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { enginePath } from '../system/paths.ts';
import { editorExtensions, editorSettings } from '../schema/editor-settings.ts';
import { Failure } from '../model/failure.ts';
import { create, json, writeGenerated } from './files.ts';
import { projectManifest } from './manifest.ts';

const siteFolder = 'site-config';
const workflow = '.github/workflows/site.yml';

/** What `quoin init` did, by path inside the project. */
export interface ProjectReport {
  written: string[];
  kept: string[];
  advice: string[];
}

/** Writes each part of a project that `dir` lacks. */
export async function writeProject(dir: string, from?: string): Promise<ProjectReport> {
  if (existsSync(dir) && !statSync(dir).isDirectory())
    throw new Failure(`"${dir}" is a file. Name a folder.`, 2);
  const report: ProjectReport = { written: [], kept: [], advice: [] };
  const note = (name: string, isNew: boolean) => report[isNew ? 'written' : 'kept'].push(name);

  // First, since a call that is wrong must leave nothing behind.
  const manifest = projectManifest(dir, from);
  for (const [name, content] of Object.entries(projectFiles())) {
    const isNew = !existsSync(join(dir, name));
    if (isNew) create(join(dir, name), content);
    note(name, isNew);
  }
  if (manifest) writeFileSync(join(dir, 'package.json'), manifest);
  note('package.json', manifest !== undefined);

  // Starter pages among someone's own would be published with them.
  const site = join(dir, siteFolder);
  const isNew = !existsSync(site) || readdirSync(site).length === 0;
  if (isNew) {
    cpSync(enginePath('templates/starter', siteFolder), site, { recursive: true });
    await writeGenerated(site);
  } else if (!existsSync(join(site, '_schemas')))
    report.advice.push('Run "quoin schemas" to get completion in editors.');
  note(`${siteFolder}/`, isNew);

  if (!readFileSync(join(dir, '.gitignore'), 'utf8').includes('quoin-data'))
    report.advice.push('Add dist/ and quoin-data/ to .gitignore: the second will hold your leads.');
  return report;
}

function projectFiles(): Record<string, string | Uint8Array> {
  const template = (name: string) => readFileSync(enginePath('templates/starter', name));
  return {
    'README.md': template('README.md'),
    'tsconfig.json': template('tsconfig.json.template'),
    // npm leaves a file with the real name out of a package.
    '.gitignore': template('gitignore.template'),
    '.gitattributes': template('gitattributes.template'),
    '.vscode/settings.json': json(editorSettings(siteFolder)),
    '.vscode/extensions.json': json(editorExtensions),
    [workflow]: readFileSync(enginePath(workflow)),
  };
}
