import { quote } from '../../../diagnostics/problem.ts';
import { Refusal } from '../../../model/refusal.ts';
import type { Site } from '../../../site/site.ts';
import { newFileText } from '../../../source/write/apply.ts';

const fields = {
  name: { type: 'text', label: 'Name', required: true },
  email: { type: 'email', label: 'Email', required: true },
  message: { type: 'textarea', label: 'Message' },
};

/** The file of a form that asks for the usual, and its text. */
export function newForm({ context, variants }: Site, name: string): [string, string] {
  if (!/^[a-z][\w-]{0,59}$/i.test(name))
    throw new Refusal(
      `${quote(name)} cannot be the name of a form. Use letters, digits and hyphens, as in call-back.`,
    );
  const endpoint = `/api/${name}`;
  if (context.folder.forms.has(name) || variants.some((variant) => variant.endpoint === endpoint))
    throw new Refusal(`The name ${quote(name)} is taken by another form.`, 409);
  const file = `_forms/${name}.yaml`;
  return [file, newFileText(file, { endpoint, fields })];
}
