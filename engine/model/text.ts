/** Characters that steer a terminal, or reverse the text around them. */
export const controls = /[\p{Cc}\u2028-\u202E\u2066-\u2069]/gu;

/** Other people's text, made safe for one line of a terminal. */
export const printable = (text: string): string => text.replace(controls, ' ');

export const plural = (number: number, one: string, many = `${one}s`): string =>
  number === 1 ? one : many;

export const count = (number: number, noun: string): string =>
  `${number.toLocaleString('en')} ${plural(number, noun)}`;
