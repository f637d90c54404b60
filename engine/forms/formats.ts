// E-mail addresses, web addresses and phone numbers, as people type and paste them.
import { isEmailAddress } from '../model/email.ts';
import type { FieldType } from '../model/form.ts';
import { asciiDigits, narrow } from './numbers.ts';

/** Whether a text that is filled in is of its type. */
export const formats: Partial<Record<FieldType, (text: string) => boolean>> = {
  email: isEmailAddress,
  url: (text) => /^https?:\/\/[^\s/]\S*$/i.test(text) && canParse(text),
};

/** An address copied from right-to-left text carries direction marks. */
export const tidyEmail = (text: string): string => narrow(text).replace(/\p{Cf}/gu, '');

/** Without the marks that part the digits in one country or another. */
export function phoneDigits(text: string): string {
  return asciiDigits(text.normalize('NFKC')).replace(/[\s()[\]./·・ー−\p{Pd}\p{Cf}]/gu, '') || text;
}

// `URL.canParse` needs Safari 17.
function canParse(text: string): boolean {
  try {
    return Boolean(new URL(text));
  } catch {
    return false;
  }
}
