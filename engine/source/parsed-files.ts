import type { Problem } from '../diagnostics/problem.ts';
import { contentEnding, type Folder } from './folder.ts';
import type { Expectation, Node } from './nodes.ts';
import { parseFile } from './parse.ts';

/** A page's tree takes some 40 kB. */
const mostKept = 2000;

/** Keeps trees between readings, so that an edit to a shared file does not parse every page again. */
export class ParsedFiles {
  private readonly trees = new Map<string, { stamp: string; node: Node }>();

  parse(folder: Folder, file: string, problems: Problem[], expected: Expectation): Node {
    const stamp = folder.stamps.get(file);
    // Reading a Markdown page changes its tokens.
    if (!stamp || expected.isUnmet || !contentEnding.test(file))
      return parseFile(folder, file, problems, expected);
    const known = this.trees.get(file);
    if (known?.stamp === stamp) return known.node;

    const before = problems.length;
    let dependsOnSchemas = false;
    const node = parseFile(folder, file, problems, {
      misfits: (written) => {
        dependsOnSchemas = true;
        return expected.misfits(written);
      },
    });
    const hasRoom = known !== undefined || this.trees.size < mostKept;
    if (hasRoom && !dependsOnSchemas && problems.length === before)
      this.trees.set(file, { stamp, node });
    return node;
  }
}
