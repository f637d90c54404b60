// Which schema each kind of source file is held to.
import type { BlockTypes } from '../schema/blocks.ts';
import { misfitsOf } from '../schema/misfits.ts';
import {
  defaultsSchema,
  formSchema,
  formTranslationSchema,
  markdownPageSchema,
  pageSchema,
  siteSchema,
  siteTranslationSchema,
} from '../schema/prepare.ts';
import type { Schema } from '../schema/schema.ts';
import { validate } from '../schema/validate.ts';
import { defaultsPath, type Folder, markdownEnding, supportingRole } from '../source/folder.ts';
import { Reader } from '../source/includes.ts';
import type { Node } from '../source/nodes.ts';
import type { ParsedFiles } from '../source/parsed-files.ts';
import { addUses, type Trace } from '../source/trace.ts';

function schemaOf(file: string): Schema {
  const { kind, folder } = supportingRole(file) ?? {};
  if (kind === '_site') return folder ? siteTranslationSchema : siteSchema;
  if (kind === '_forms') return folder ? formTranslationSchema : formSchema;
  if (defaultsPath.test(file)) return defaultsSchema;
  if (markdownEnding.test(file)) return markdownPageSchema;
  return kind || file.startsWith('_') ? {} : pageSchema;
}

export const createReader = (folder: Folder, blocks: BlockTypes, parsed?: ParsedFiles): Reader =>
  new Reader(folder, (file, node) => misfitsOf(node, schemaOf(file), blocks), parsed);

/** A file with its includes in place, and with the slips undone that make it break its schema. */
export function readSource(file: string, reader: Reader, trace: Trace): Node {
  const read = reader.readWith(file, (found, own) => {
    const findings = { problems: [...own.problems], samples: [] };
    validate(found, schemaOf(file), '', findings);
    return { ...own, node: found, notes: findings };
  });
  for (const problem of read.problems) trace.problems.push(problem);
  addUses(trace, read);
  return read.node;
}
