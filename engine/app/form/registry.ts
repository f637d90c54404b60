// Takes the place of RJSF's default registry in the bundle. Its stock widgets, which our forms never
// use, would double the size of the form code. The version of RJSF is pinned for this reason.
import ObjectField from '@rjsf/core/lib/components/fields/ObjectField.js';
import SchemaField from '@rjsf/core/lib/components/fields/SchemaField.js';

const Nothing = () => null;

export default function getDefaultRegistry() {
  return {
    fields: { SchemaField, ObjectField },
    templates: {
      DescriptionFieldTemplate: Nothing,
      FieldHelpTemplate: Nothing,
      FieldErrorTemplate: Nothing,
      ButtonTemplates: {},
    },
    widgets: {},
    formContext: {},
    translateString: String,
  };
}

/** Stands in for the Markdown parser with which RJSF shows errors in a schema. */
export const Markdown = Nothing;
