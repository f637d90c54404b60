import type { JSONSchema7 } from 'json-schema';
import type { Field } from '../model/form.ts';

/** `formatMinimum` and `formatMaximum` bound a date. */
type Schema = JSONSchema7 & { formatMinimum?: unknown; formatMaximum?: unknown };

/** The schema of a form's answers, once empty and hidden ones are left out. An unticked box is `false`. */
export function answersSchema(fields: Field[]): JSONSchema7 {
  const required = fields.filter((field) => field.required);
  const conditions = required
    .filter((field) => field.showWhen)
    // oxlint-disable-next-line unicorn/no-thenable -- a JSON Schema keyword
    .map((field) => ({ if: conditionSchema(field, fields), then: { required: [field.name] } }));
  return {
    type: 'object',
    properties: Object.fromEntries(fields.map((field) => [field.name, fieldSchema(field)])),
    required: required.filter((field) => !field.showWhen).map((field) => field.name),
    ...(conditions.length > 0 && { allOf: conditions }),
  };
}

function fieldSchema(field: Field): Schema {
  const values = field.options?.map((option) => option.value);
  const min = typeof field.min === 'number' ? field.min : undefined;
  const max = typeof field.max === 'number' ? field.max : undefined;
  switch (field.type) {
    case 'select':
    case 'radio':
      return { type: 'string', enum: values };
    case 'checkbox':
      return { type: 'boolean', not: field.required ? { const: false } : undefined };
    case 'checkboxes':
      return { type: 'array', items: { enum: values }, minItems: min, maxItems: max };
    case 'number':
      return { type: 'number', minimum: min, maximum: max };
    case 'date':
      return { type: 'string', format: 'date', formatMinimum: field.min, formatMaximum: field.max };
    case 'file':
      return {
        type: 'object',
        required: ['size'],
        properties: {
          kinds: { type: 'array', contains: field.accept && { enum: field.accept } },
          size: { type: 'number', maximum: field.maxSize },
        },
      };
    default:
      return {
        type: 'string',
        minLength: field.minLength,
        maxLength: field.maxLength,
        pattern: field.digits
          ? `^\\d{${field.digits}}$`
          : field.pattern && `^(?:${field.pattern})$`,
      };
  }
}

function conditionSchema(field: Field, fields: Field[]): JSONSchema7 {
  const parts = Object.entries(field.showWhen ?? {}).flatMap(([name, wanted]): JSONSchema7[] => {
    const other = fields.find((candidate) => candidate.name === name);
    if (!other) return [];
    const has = (schema: JSONSchema7) => ({ required: [name], properties: { [name]: schema } });
    if (other.type === 'checkboxes') return [has({ type: 'array', contains: { enum: wanted } })];
    if (other.type === 'number') return [has({ enum: wanted.map(Number) })];
    if (other.type !== 'checkbox') return [has({ enum: wanted })];
    return [has({ enum: wanted.map((answer) => answer === 'true') })];
  });
  return parts.length > 0 ? { allOf: parts } : {};
}
