// Plain words for keys, choices and items.
import { isMapping, valueAt } from '../../../../model/edits.ts';
import { count } from '../../../../model/text.ts';
import { type FieldSchema, typesOf, withoutKeys } from './schemas.ts';
import { textOf, type Value } from './values.ts';

/** Keys that do not speak for themselves. */
const labels = new Map(
  Object.entries({
    accept: 'Kinds of file',
    actions: 'Buttons',
    align: 'Alignment',
    alt: 'Alt text',
    autocomplete: 'Autofill',
    colors: 'Colours',
    covers: 'Also current on',
    deliver: 'Deliver to',
    endpoint: 'Posts to',
    eyebrow: 'Line above the title',
    favicon: 'Tab icon',
    groups: 'Columns',
    href: 'Link',
    id: 'Anchor',
    image: 'Picture',
    integer: 'Whole numbers only',
    itemLabel: 'Name of one row',
    labels: 'Words on the buttons',
    lang: 'Language',
    max: 'At most',
    maxLength: 'Most characters',
    maxSize: 'Largest file',
    meta: 'Meta tags',
    min: 'At least',
    minLength: 'Fewest characters',
    noindex: 'Hide from search engines',
    path: 'Address',
    policy: 'Security policy',
    radius: 'Corner radius',
    redirect: 'Thank-you page',
    sameAs: 'Profiles',
    sample: 'Stand-in content',
    scheme: 'Light or dark',
    showWhen: 'Show only when',
    src: 'Source',
    tone: 'Background colour',
    translate: 'Needs translating',
    url: 'Web address',
    variant: 'Style',
  }),
);

/** `pauseOnHover` and `pause-on-hover` are "Pause on hover". */
export function inWords(name: string): string {
  const words = name
    .replace(/(\p{Ll})(\p{Lu})(?!\p{Lu})/gu, (_, a: string, b: string) => `${a} ${b.toLowerCase()}`)
    .replace(/(?<=\p{L})[-_](?=\p{L})/gu, ' ');
  return words.charAt(0).toUpperCase() + words.slice(1);
}

export const labelOf = (key: string): string => labels.get(key) ?? inWords(key);

/** Sentences on how to type a value, which its control does instead. */
const aboutSyntax = /Markdown:|_assets|_forms|lucide\.dev|^Write ""|^Each key /;

/** Descriptions are written for those who type the file. */
const rewordings: [RegExp, string][] = [
  [/,? in (?:inline )?Markdown|; false for none|, as in \{.*\}/g, ''],
  [/Left out([,:])/g, 'If empty$1'],
  [/^true /, 'Ticked, it '],
  [/^false /, 'Unticked, it '],
  [/\bkeys\b/g, 'settings'],
];

export const hintOf = ({ description = '' }: FieldSchema, label: string): string =>
  description
    .split(/(?<=\.) (?=\p{Lu})/u)
    .filter((sentence) => !aboutSyntax.test(sentence) && sentence !== `${label}.`)
    .map((sentence) => rewordings.reduce((text, rule) => text.replace(...rule), sentence))
    .join(' ');

/** What one item of a list is called: "Buttons" holds a "button", as does a list of "A button." */
export function nounOf(label: string, { description = '' }: FieldSchema): string {
  const described = /^(?:An?|One) (\p{L}+)[.,]/u.exec(description)?.[1];
  const singular = /^(.*[^s])s$/.exec(label.toLowerCase())?.[1];
  return described ?? singular?.replace(/ie$/, 'y').replace(/(ss|x|ch|sh)e$/, '$1') ?? 'item';
}

/** Beside a folded item's name: how many it holds, or where it leads. */
export function detailOf(item: Value): string {
  const items = valueAt(item, ['items']);
  return Array.isArray(items) ? count(items.length, 'item') : textOf(valueAt(item, ['href']));
}

const namingKeys = ['title', 'label', 'name', 'question', 'caption', 'alt'];

/** Words to know a value by while it is folded. */
export function summaryOf(value: Value): string {
  if (Array.isArray(value)) return value.map(summaryOf).filter(Boolean).join(', ');
  if (!isMapping(value)) {
    const text = typeof value === 'boolean' ? '' : textOf(value);
    return text.slice(0, 200).replace(/\[([^[\]]*)\]\([^()]*\)|\*\*/g, '$1');
  }
  const { type: _type, blocks: _blocks, ...rest } = value;
  const candidates = [...namingKeys.map((key) => value[key]), ...Object.values(rest)];
  return candidates.map(summaryOf).find(Boolean) ?? '';
}

/** What a branch of a union is called. */
export function kindOf(schema: FieldSchema): string {
  if (schema.title) return schema.title;
  if (schema.const !== undefined) return inWords(String(schema.const));
  if (schema.format === 'image') return 'Picture with alt text';
  if (schema.enum) return 'One choice';
  const [type] = typesOf(schema);
  if (type === 'array') return 'List';
  if (type === 'boolean') return 'Yes or no';
  if (type === 'string') return schema.format === 'asset' ? 'File' : 'Text';
  if (type !== 'object') return 'Number';
  const keys = Object.keys(withoutKeys(schema, ['sample']).properties ?? {}).slice(0, 3);
  const words = keys.map((key) => labelOf(key).toLowerCase());
  return inWords(new Intl.ListFormat('en-GB').format(words)) || 'Named values';
}
