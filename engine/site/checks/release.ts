// What `check --release` adds: things that are fine while a site is made, and not once it is live.
import { type Problem, quote, type Span } from '../../diagnostics/problem.ts';
import { closest, valueSpan } from '../../source/nodes.ts';
import type { Settings } from '../settings.ts';

/** Names that RFC 2606 keeps for examples and tests. */
const standInHost = /(?:^|\.)(?:example\.(?:com|net|org)|example|test|invalid|localhost)\.?$/;

export function checkRelease(samples: Span[], settings: Settings): Problem[] {
  return [...samples.map(sampleContent), ...standInAddresses(settings)];
}

const sampleContent = (span: Span): Problem => ({
  code: 'sample-content',
  span,
  message: 'This is stand-in content.',
  hint: 'Replace it with the real thing, then remove "sample: true".',
});

function standInAddresses(settings: Settings): Problem[] {
  return (['url', 'receiver'] as const).flatMap((key) => {
    const address = settings[key] ?? '';
    if (!URL.canParse(address) || !standInHost.test(new URL(address).hostname)) return [];
    return {
      code: 'sample-content',
      span: valueSpan(closest(settings.node, key)),
      message: `${quote(address)} is a stand-in address.`,
      hint: `Write the address that the ${key === 'url' ? 'site' : 'receiver'} will really have.`,
    };
  });
}
