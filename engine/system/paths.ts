import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

// The same from engine/ and from its compiled copies in lib/, the bundled command among them.
const packageRoot = fileURLToPath(new URL('../..', import.meta.url));

/** A path inside the running copy of Quoin. */
export const enginePath = (...parts: string[]): string => join(packageRoot, ...parts);
