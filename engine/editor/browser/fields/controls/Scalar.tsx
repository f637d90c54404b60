import type { FieldProps } from '@rjsf/utils';
import type { ReactNode } from 'react';
import { valueAt } from '../../../../model/edits.ts';
import { MarkdownField } from '../markdown/MarkdownField.tsx';
import { formSuggestions } from '../model/form-names.ts';
import { branchesOf, typesOf } from '../model/schemas.ts';
import { textOf } from '../model/values.ts';
import { useField, usePanel } from '../panel.ts';
import { Asset } from './Asset.tsx';
import { Choice, FormChoice, Switch } from './Choices.tsx';
import { IconField } from './IconField.tsx';
import { Limit } from './Limit.tsx';
import { Link, Suggested } from './Suggestions.tsx';
import { Colour, DateField, isColour, NumberField, Text } from './Texts.tsx';

/** A text, a number or a boolean. */
export function Scalar(props: FieldProps): ReactNode {
  const field = useField(props);
  const { form } = usePanel();
  const { schema, path } = field;
  const { format = '' } = schema;
  const types = typesOf(schema);
  if (schema.enum || 'const' in schema || branchesOf(schema).length > 0)
    return <Choice field={field} />;
  if (types[0] === 'boolean') return <Switch field={field} />;
  if (format.endsWith('markdown')) return <MarkdownField field={field} />;
  if (format === 'link' || path.at(-2) === 'redirects') return <Link field={field} />;
  if (format === 'icon') return <IconField field={field} />;
  if (format === 'asset') return <Asset field={field} />;
  if (format === 'form') return <FormChoice field={field} />;
  if (format === 'date') return <DateField field={field} />;
  if (form && path.at(-3) === 'fields' && ['min', 'max'].includes(String(path.at(-1))))
    return <Limit field={field} type={textOf(valueAt(form, [...path.slice(0, -1), 'type']))} />;
  if (types.includes('number') || types.includes('integer')) return <NumberField field={field} />;
  if (isColour(schema)) return <Colour field={field} />;
  const isZone = form && path.join() === 'timeZone';
  const samples = isZone ? Intl.supportedValuesOf('timeZone') : schema.examples?.map(String);
  const examples = samples?.map((value) => ({ value, label: value }));
  const choices = (form ? formSuggestions(form, path) : undefined) ?? examples;
  return choices?.length ? <Suggested field={field} choices={choices} /> : <Text field={field} />;
}
