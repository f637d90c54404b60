const steps: (() => unknown)[] = [];

/**
 * Runs a step when the current test file ends. Support modules use this, and not `afterAll`: they
 * are loaded once for many files, so a hook of theirs would run only after the first.
 */
export function afterFile(step: () => unknown) {
  steps.push(step);
}

/** The last step first, so that a server stops before its folder goes. */
export async function cleanUp() {
  const errors: unknown[] = [];
  for (const step of steps.splice(0).toReversed()) {
    try {
      await step();
    } catch (error) {
      errors.push(error);
    }
  }
  if (errors.length > 0) throw new AggregateError(errors, 'Cleaning up failed.');
}
