// What RJSF draws each field with.
import type { FieldProps, FieldTemplateProps, ObjectFieldTemplateProps } from '@rjsf/utils';
import { createContext, type InputHTMLAttributes, type ReactNode, useContext } from 'react';
import type { Answers, Field, FormView } from '../../model/form.ts';
import { formatNumber } from '../../forms/numbers.ts';
import styles from './form.module.css';

interface FieldsState {
  view?: FormView;
  /** The answers of the fields whose conditions hold. */
  active: Answers;
  /** The page is the answer to a plain HTML post, and has no script. */
  refused: boolean;
  /** A post is under way, and would not carry what is typed now. */
  sending?: boolean;
}

export const FieldsContext = createContext<FieldsState>({ active: {}, refused: false });

const useField = (name: string | number | undefined): Field | undefined =>
  useContext(FieldsContext).view?.fields.find((field) => field.name === name);

const isGroup = ({ type }: Field): boolean => type === 'radio' || type === 'checkboxes';

/** The lines below a control, which also describe it to a screen reader. */
function useNotes(field: Field | undefined, id: string, error: string | undefined) {
  const { view, refused } = useContext(FieldsContext);
  const again = refused && field?.type === 'file' && !error && view?.labels.chooseFileAgain;
  const notes = { hint: field?.hint !== error && field?.hint, again, error };
  return Object.entries(notes).flatMap(([kind, text]) =>
    text ? [{ id: `${id}.${kind}`, text, isError: kind === 'error' }] : [],
  );
}

function ObjectFieldTemplate({ properties }: ObjectFieldTemplateProps): ReactNode {
  return <div className={styles.fields}>{properties.map(({ content }) => content)}</div>;
}

function FieldTemplate({
  id,
  label,
  fieldPathId,
  rawErrors,
  children,
}: FieldTemplateProps): ReactNode {
  const { view, active, refused } = useContext(FieldsContext);
  const field = useField(fieldPathId.path[0]);
  const notes = useNotes(field, id, rawErrors?.[0]);
  if (!field) return children;
  const Frame = isGroup(field) ? 'fieldset' : 'div';
  const title = (
    <>
      <span>{label}</span>
      {!field.required && field.type !== 'checkbox' && (
        <span className={styles.optional}>{` (${view?.labels.optional})`}</span>
      )}
    </>
  );
  return (
    <Frame
      className={styles.field}
      data-field={field.type}
      data-width={field.width}
      data-inactive={(!refused && !(field.name in active)) || undefined}
    >
      {isGroup(field) ? <legend>{title}</legend> : <label htmlFor={id}>{title}</label>}
      {field.condition && (
        <p className={styles.note} data-condition={refused ? undefined : ''}>
          {field.condition}
        </p>
      )}
      {children}
      {notes.map((note) => (
        <p
          key={note.id}
          id={note.id}
          className={note.isError ? styles.error : styles.note}
          role={note.isError && field.type === 'file' ? 'alert' : undefined}
        >
          {note.text}
        </p>
      ))}
    </Frame>
  );
}

/** The field, and the attributes that every kind of control has. */
function useControl({ name, fieldPathId, rawErrors = [], required }: FieldProps) {
  const field = useField(name);
  const id = fieldPathId.$id;
  const notes = useNotes(field, id, rawErrors[0]);
  const shared = {
    id,
    name,
    disabled: useContext(FieldsContext).sending,
    // Without script a conditional field always shows, so only the server can require it.
    required: required && field?.type !== 'checkboxes',
    'aria-required': field?.required && field.showWhen && !isGroup(field) ? true : undefined,
    'aria-invalid': rawErrors.length > 0 || undefined,
    'aria-describedby': notes.map((note) => note.id).join(' ') || undefined,
  };
  return { field, shared };
}

function textOf(value: unknown, field?: Field): string {
  if (typeof value === 'number') return formatNumber(value, field?.separators);
  return typeof value === 'string' ? value : '';
}

// No control has a maxlength, with which a browser would cut pasted text short without a word.
function InputField(props: FieldProps): ReactNode {
  const { field, shared } = useControl(props);
  if (!field) return null;
  const { type, placeholder, autocomplete, minLength, rows = 4 } = field;
  const common = {
    ...shared,
    placeholder,
    minLength,
    autoComplete: autocomplete,
    defaultValue: textOf(props.formData, field),
  };
  if (type === 'textarea') return <textarea {...common} rows={rows} />;
  return <input {...common} {...inputKind(field)} pattern={nativePattern(field)} />;
}

// A browser's own number and e-mail inputs change what is typed: 2,5 becomes 25, and ß becomes ss.
function inputKind({ type, min, max }: Field): InputHTMLAttributes<HTMLInputElement> {
  switch (type) {
    case 'number':
      // A phone's decimal keypad has no minus.
      return { type: 'text', inputMode: Number(min) >= 0 ? 'decimal' : undefined };
    case 'email':
      return {
        type: 'text',
        inputMode: 'email',
        autoCapitalize: 'none',
        autoCorrect: 'off',
        spellCheck: false,
      };
    case 'phone':
      return { type: 'tel' };
    default:
      return { type, min, max };
  }
}

/** Loose, so that the browser refuses nothing that the server would take. */
const loosePatterns: Partial<Record<Field['type'], string>> = {
  email: '.+[@＠].+[.．].+',
  number: '.*\\p{Nd}.*',
};

function nativePattern({ type, digits, pattern = loosePatterns[type] }: Field): string | undefined {
  if (digits) return `\\P{Nd}*(\\p{Nd}\\P{Nd}*){${digits}}`;
  try {
    // HTML reads a pattern more strictly than JSON Schema does.
    return pattern && new RegExp(pattern, 'v').source;
  } catch {
    return undefined;
  }
}

function SelectField(props: FieldProps): ReactNode {
  const { field, shared } = useControl(props);
  return (
    <select {...shared} autoComplete={field?.autocomplete} defaultValue={textOf(props.formData)}>
      <option value="">{field?.placeholder}</option>
      {field?.options?.map(({ label, value }) => (
        <option key={value} value={value}>
          {label}
        </option>
      ))}
    </select>
  );
}

function ChoicesField(props: FieldProps): ReactNode {
  const { field, shared } = useControl(props);
  const chosen = [props.formData].flat();
  return field?.options?.map(({ label, value }, index) => {
    const id = index === 0 ? shared.id : `${shared.id}.${index}`;
    return (
      <div key={value} className={styles.choice}>
        <input
          {...shared}
          id={id}
          type={field.type === 'radio' ? 'radio' : 'checkbox'}
          value={value}
          defaultChecked={chosen.includes(value)}
        />
        <label htmlFor={id}>{label}</label>
      </div>
    );
  });
}

function CheckboxField(props: FieldProps): ReactNode {
  const { shared } = useControl(props);
  return (
    <input
      {...shared}
      type="checkbox"
      defaultChecked={props.formData === true || props.formData === 'true'}
    />
  );
}

function FileField(props: FieldProps): ReactNode {
  const { field, shared } = useControl(props);
  const endings = field?.accept?.map((kind) => (kind === 'jpg' ? '.jpg,.jpeg' : `.${kind}`));
  return <input {...shared} type="file" accept={endings?.join()} />;
}

export const templates = { ObjectFieldTemplate, FieldTemplate };
export const fieldComponents = {
  input: InputField,
  select: SelectField,
  radio: ChoicesField,
  checkboxes: ChoicesField,
  checkbox: CheckboxField,
  file: FileField,
};
