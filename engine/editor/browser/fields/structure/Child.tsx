import { type Registry, type RJSFSchema, toFieldPathId, type UiSchema } from '@rjsf/utils';
import type { ReactNode } from 'react';
import { valueAt, type ValuePath } from '../../../../model/edits.ts';
import { type FieldSchema, withType } from '../model/schemas.ts';
import { usePanel } from '../panel.ts';

interface Props {
  registry: Registry;
  path: ValuePath;
  schema: FieldSchema;
  uiSchema?: UiSchema;
  required?: boolean;
}

const ignore = (): void => {};

/** Hands an item, an entry or a branch back to RJSF. */
export function Child({ registry, path, schema, uiSchema, required }: Props): ReactNode {
  const value = valueAt(usePanel().root.value, path);
  const { SchemaField } = registry.fields;
  if (!SchemaField) return null;
  return (
    <SchemaField
      name={String(path.at(-1) ?? '')}
      fieldPathId={toFieldPathId('', registry.globalFormOptions, path)}
      schema={withType(schema, value) as RJSFSchema}
      uiSchema={uiSchema}
      formData={value}
      required={required}
      registry={registry}
      onChange={ignore}
      onBlur={ignore}
      onFocus={ignore}
    />
  );
}

/** For a child whose row says what it is. */
export const bare = (label: string): UiSchema => ({ 'ui:title': label, 'ui:label': false });
