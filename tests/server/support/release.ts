// A release made by hand, so that the server's tests need no build.
import type { Field, FormVariant } from '../../../engine/model/form.ts';
import type { Manifest, Release } from '../../../engine/model/release.ts';
import { formWords, shellWords } from '../../../engine/model/words.ts';

export const resumeLimit = 300_000;

function field(name: string, type: Field['type'], rules: Partial<Field> = {}): Field {
  const broken = ['required', 'invalid', 'maxLength', 'digits', 'accept', 'maxSize'];
  const messages = Object.fromEntries(broken.map((rule) => [rule, rule]));
  return { name, type, label: `Your ${name}`, required: true, messages, ...rules };
}

function variant(id: string, fields: Field[], more: Partial<FormVariant> = {}): FormVariant {
  const order = [...fields.map(({ name }) => name), 'service'];
  return { id, form: 'quote', endpoint: '/api/quote', fields, order, deliver: [], ...more };
}

const name = field('name', 'text', { maxLength: 50 });
const email = field('email', 'email');
const phone = field('phone', 'phone', { digits: 10 });
const options = ['a', 'b'].map((value) => ({ label: value, value }));
const career = [
  name,
  field('resume', 'file', { accept: ['pdf'], maxSize: resumeLimit }),
  field('remote', 'checkbox', { required: false }),
  field('skills', 'checkboxes', { required: false, options }),
];

export function testRelease(changes: Partial<Manifest> = {}): Release {
  return {
    manifest: {
      base: '/',
      origin: 'https://www.example.com',
      remote: false,
      routes: ['/', '/about', '/über/uns'],
      redirects: {},
      words: { ...shellWords, ...formWords },
      headers: { 'content-security-policy': "default-src 'self'" },
      variants: [
        variant('strict', [name, email, phone], {
          consent: { text: 'I agree.', message: 'Tick the box.' },
          deliver: ['sales'],
        }),
        variant('lax', [name, email, field('phone', 'phone')]),
        variant('contact', [name, email, phone, field('company', 'text', { required: false })], {
          form: 'contact',
        }),
        variant('career', career, { form: 'career', endpoint: '/api/career' }),
        variant('unplaced', [email], { form: 'news', endpoint: '/api/news' }),
        variant('foreign', [email], { endpoint: 'https://forms.example.com/api/foreign' }),
      ],
      placements: [
        { variant: 'strict', page: '/audit', key: 'top', values: { service: 'Audit' } },
        { variant: 'strict', page: '/audit', key: 'end', values: { service: 'Follow-up' } },
        { variant: 'strict', page: '/prüfung', key: 'top', values: { service: 'Prüfung' } },
        { variant: 'lax', page: '/iso', key: 'top', values: { service: 'ISO' } },
        { variant: 'contact', page: '/contact', key: 'top', values: { service: 'Audit' } },
        { variant: 'career', page: '/jobs', key: 'apply', values: {} },
        { variant: 'unplaced', page: '', key: '', values: {} },
        { variant: 'foreign', page: '/', key: 'top', values: {} },
      ],
      ...changes,
    },
    // The real page is the build's business; this shows what it would be given.
    renderReply: ({ page, key, refusal }) => JSON.stringify({ page, key, ...refusal }),
  };
}
