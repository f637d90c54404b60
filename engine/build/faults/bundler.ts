// Reads the bundler's errors.
import { isAbsolute } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { quote } from '../../diagnostics/problem.ts';
import { type CodeFault, siteFile, spanAt, spanOf } from './places.ts';

interface BundlerError {
  message: string;
  id?: string;
  exporter?: string;
  loc?: { line: number; column: number };
  /** Of a CSS error: its message without the place. */
  reason?: string;
  /** Of an error of our own plugins: the text that it is about. */
  culprit?: string;
  hint?: string;
}

export function bundlerFaults(dir: string, error: unknown): CodeFault[] {
  const { errors = [] } = error as { errors?: BundlerError[] };
  return errors.flatMap((each) => read(dir, each) ?? []);
}

// Errors about imports count lines after the types are stripped, so their names are searched for.
function read(dir: string, error: BundlerError): CodeFault | undefined {
  const text = stripVTControlCharacters(error.message);
  const [, module, importer] =
    /resolve (?:import )?["'](.+?)["'](?: from "(.+?)")?/.exec(text) ?? [];
  const name = /"(.+?)" is not exported by/.exec(text)?.[1];
  const isComponent = name === 'default' && error.id?.includes('virtual:');
  const path = isComponent ? error.exporter : (importer ?? error.id);
  if (!path || !isAbsolute(path)) return undefined;
  const file = siteFile(dir, path.replace(/\?.*/, ''));
  const fault = (span: CodeFault['span'], cause: string, hint: string) => ({
    span,
    cause: `cannot be built: ${cause}`,
    hint,
  });

  if (isComponent) {
    return fault(
      spanOf(dir, file, 'export'),
      'it has no default export.',
      'Write "export default" before the component.',
    );
  }
  if (name) {
    return fault(
      spanOf(dir, file, name),
      `the module that it imports ${quote(name)} from has no such export.`,
      'Correct the name, or export it there.',
    );
  }
  if (module) {
    return fault(
      spanOf(dir, file, module),
      `there is no module ${quote(module)}.`,
      module.startsWith('.') ? 'Correct the path.' : 'Install the package with npm.',
    );
  }
  const { loc = { line: 1, column: 0 }, culprit, reason, hint = 'Mend it at this place.' } = error;
  return fault(
    culprit ? spanOf(dir, file, culprit) : spanAt(dir, file, loc.line - 1, loc.column),
    reason ?? text.replace(/^\[.+?\] /, '').replace(/\n.*/s, ''),
    hint,
  );
}
