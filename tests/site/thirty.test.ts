// Thirty different mistakes in thirty files of the consultancy site, in one run of the command.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { quoin } from '../support/command.ts';
import { consultancy, copyOf } from '../support/folders.ts';
import { marksIn } from '../support/diagnostics.ts';

// Each is added to the end of its file, so the test holds whatever the pages come to say.
const hero = (...lines: string[]) => ['  - type: hero', 'title: More', ...lines].join('\n    ');
const link = (href: string) => hero(`actions: [{ label: Go, href: ${href} }]`);

// prettier-ignore
const mistakes = [
  ['_site.yaml', '  /gone: ‸/contcat', 'redirect-dead-end', '"/contact"'],
  ['_forms/demo.yaml', 'delay: ‸2 seconds', 'wrong-type', 'digits alone'],
  ['_forms/career.yaml', '‸timout: 5000', 'unknown-key', '"timeout"'],
  ['_shared/testing-links.yaml', '- { label: More, href: ‸/forensic }', 'broken-link', '"/forensics"'],
  ['_shared/social.yaml', '- { label: More, href: /, icon: ‸mial }', 'unknown-icon', '"mail"'],
  ['accolades.yaml', '  - type: ‸cardgrid', 'unknown-block', '"cardGrid"'],
  ['begin.yaml', '  - type: hero\n    ‸titel: More', 'unknown-key', '"title"'],
  ['cert-in.yaml', '  - ‸type: richText', 'missing-key', 'Add body'],
  ['ciso-as-a-service.yaml', '  - type: hero\n    ‸title:', 'empty-value', 'Fill it in'],
  ['company-profile.yaml', hero('tone: ‸Dark'), 'invalid-value', '"dark"'],
  ['contact.yaml', hero('text: ‸Audit: made simple'), 'needs-quotes', '"Audit: made simple"'],
  ['core-values.yaml', hero('text: ‸**Fast** audits'), 'needs-quotes', '"**Fast** audits"'],
  ['firewall-review.yaml', '  - { type: hero, title: ‸Fast, fair audits }', 'needs-quotes', '"Fast, fair audits"'],
  ['forensics.yaml', hero('eyebrow: ‸We are #1'), 'text-became-comment', '"We are #1"'],
  ['gdpr-steps.yaml', `${hero()}\n‸\ttext: More`, 'bad-indentation', '4 spaces'],
  ['hipaa.yaml', hero(' ‸text: More'), 'bad-indentation', '4 spaces'],
  ['index.yaml', hero('text:‸\u00A0More'), 'bad-space', 'ordinary space'],
  ['iso-27001.yaml', hero('‸text More'), 'syntax', '"text:"'],
  ['iso-certification.yaml', hero('text: ‸"More', 'tone: dark'), 'syntax', 'closing "'],
  ['pci-dss.yaml', `${hero()}\n    ‸type: richText\n    body: More`, 'syntax', '"- "'],
  ['penetration-testing.yaml', hero('‸title: Again'), 'duplicate-key', 'Remove one'],
  ['privacy-policy.yaml', '  - type: richText\n    body: |\n      One.\n\n      See [us](‸/contakt).', 'broken-link', '"/contact"'],
  ['soc-compliance.yaml', link('"‸/#nowhere"'), 'broken-anchor', 'id: nowhere'],
  ['soc1-compliance.yaml', link('"‸javascript:alert(1)"'), 'unsafe-link', '/contact'],
  ['soc2-compliance.yaml', hero('image: { src: ‸Logo.svg, alt: Logo }'), 'missing-asset', '"logo.svg"'],
  ['soc3-compliance.yaml', hero('image: { ‸src: logo.svg }'), 'missing-alt', 'Add alt'],
  ['stc-compliance.yaml', '  - include: ‸quote-pannel', 'unknown-include', '"quote-panel"'],
  ['threat-management.yaml', '  - { type: form, form: ‸qoute }', 'unknown-form', '"quote"'],
  ['why-choose-gtis.yaml', `${hero('id: more')}\n${hero('id: ‸more')}`, 'duplicate-id', 'its own id'],
  ['world-map-copy.yaml', 'path: ‸/world-map\nblocks: [{ type: backToTop }]', 'duplicate-route', 'Change or remove'],
];

test('30 mistakes in 30 files give exactly those 30 diagnostics', async () => {
  const site = copyOf(consultancy, { 'world-map-copy.yaml': '' });
  const expected = mistakes.map(([file, added, code, hint]) => {
    const marked = `${readFileSync(join(site, file), 'utf8')}${added}\n`;
    writeFileSync(join(site, file), marked.replace('‸', ''));
    return { ...marksIn({ [file]: marked })[0], code, hint: expect.stringContaining(hint) };
  });

  const { status, stdout } = await quoin(['check', '.', '--format', 'json'], { cwd: site });
  const { diagnostics } = JSON.parse(stdout);
  expect(new Set(diagnostics.map(({ file }) => file)).size).toBe(30);
  expect(diagnostics).toMatchObject(
    expected.toSorted((a, b) => a.file.localeCompare(b.file, 'en')),
  );
  expect(status).toBe(1);
});
