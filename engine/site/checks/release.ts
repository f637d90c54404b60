// What `check --release` adds: things that are fine while a site is made, and not once it is live.
import type { Problem, Span } from '../../diagnostics/problem.ts';

export function checkRelease(samples: Span[]): Problem[] {
  return samples.map((span) => ({
    code: 'sample-content',
    span,
    message: 'This is stand-in content.',
    hint: 'Replace it with the real thing, then remove "sample: true".',
  }));
}
