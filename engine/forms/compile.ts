// Runs in Node only: the browser gets the code that this writes, and no schema compiler.
import { _, Ajv } from 'ajv';
import standalone from 'ajv/dist/standalone/index.js';
import type { Field } from '../model/form.ts';
import type { Validate } from './answers.ts';
import { formSchema } from './json-schema.ts';

const leapYear = '(?:\\d\\d(?:0[48]|[2468][048]|[13579][26])|(?:[02468][048]|[13579][26])00)';
const dayOfYear =
  '(?:(?:0[1-9]|1[0-2])-(?:0[1-9]|1\\d|2[0-8])|(?:0[13-9]|1[0-2])-(?:29|30)|(?:0[13578]|1[02])-31)';

// Ajv writes formats that are regular expressions into its code, which then imports nothing.
const formats = {
  date: new RegExp(`^(?:\\d{4}-${dayOfYear}|${leapYear}-02-29)$`),
};

function createAjv(): Ajv {
  return new Ajv({
    allErrors: true,
    messages: false,
    strict: false,
    strictNumbers: true,
    logger: false,
    meta: false,
    validateSchema: false,
    // Count characters as a browser's maxlength does.
    unicode: false,
    loopEnum: Infinity,
    code: { source: true, esm: true },
    formats,
    keywords: [
      {
        keyword: 'formatMinimum',
        type: 'string',
        code: (at) => at.fail(_`${at.data} < ${at.schemaCode}`),
      },
      {
        keyword: 'formatMaximum',
        type: 'string',
        code: (at) => at.fail(_`${at.data} > ${at.schemaCode}`),
      },
    ],
  });
}

export function compileValidator(fields: Field[]): Validate {
  return createAjv().compile(formSchema(fields));
}

/** The same validator as the text of an ES module. */
export function validatorModule(fields: Field[]): string {
  const ajv = createAjv();
  return standalone(ajv, ajv.compile(formSchema(fields)));
}

export const isDate = (text: string): boolean => formats.date.test(text);
