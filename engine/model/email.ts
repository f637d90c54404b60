import isEmail from 'validator/lib/isEmail.js';

/** In any script. A quoted name may hold anything, a line break too, and nobody has one. */
export const isEmailAddress = (text: string): boolean => !/["\s\p{C}]/u.test(text) && isEmail(text);
