/** Every word that the engine itself shows to a visitor. `words` in _site.yaml replaces any of them. */
export const shellWords = {
  skipToContent: 'Skip to content',
  mainMenu: 'Main',
  menu: 'Menu',
  emptyMenu: 'No items available',
  contacts: 'Contact details',
  floatingLinks: 'Quick links',
  close: 'Close',
  cookies: 'Cookies',
  acceptCookies: 'Accept',
  rejectCookies: 'Reject',
  changeCookies: 'Cookie settings',
  notFound: '404 - Page Not Found',
  notFoundAction: 'Go to the home page',
  home: 'Home',
  contents: 'On this page',
  backToTop: 'Back to top',
  pause: 'Pause',
  play: 'Play',
  carousel: 'carousel',
  previousSlide: 'Previous slide',
  nextSlide: 'Next slide',
  slide: 'Slide {number} of {count}',
  rating: '{rating} out of 5 stars',
};

/** These travel only with pages that have a form. */
export const formWords = {
  submit: 'Submit',
  sending: 'Sending...',
  again: 'Send another',
  success: 'Thank you. We have received your message.',
  successTitle: 'Thank you',
  failure: 'Something went wrong. Please try again later.',
  consent: 'Tick the box to agree before you send this form.',
  refusalTitle: 'Your form has not been sent yet',
  outdated: 'This form has changed since you opened it. Reload the page: your answers are kept.',
  changed: 'This form has changed since you opened it. Check your answers, and send it again.',
  leftOver: 'The form no longer asks for these answers:',
  unconfirmed: 'This form may not have been sent. Check your answers, and send it again.',
  optional: 'optional',
  onlyWhen: 'Only if {field} is {answer}.',
  onlyWhenTicked: 'Only if you ticked {field}.',
  onlyWhenUnticked: 'Only if you did not tick {field}.',
  trap: 'Leave this field empty',
  chooseFileAgain: 'Choose the file again.',
  required: 'Fill in this field.',
  requiredChoice: 'Choose an option.',
  requiredTick: 'Tick this box.',
  requiredFile: 'Choose a file.',
  invalid: 'This answer is not in the expected form.',
  invalidEmail: 'Enter an e-mail address such as name@example.com.',
  invalidUrl: 'Enter a web address such as https://example.com.',
  invalidNumber: 'Enter a number.',
  invalidDate: 'Enter a date.',
  invalidChoice: 'Choose one of the options.',
  minLength: 'Use at least {limit} characters.',
  maxLength: 'Use at most {limit} characters.',
  digits: 'Enter a number of {limit} digits.',
  min: 'Enter {limit} or more.',
  max: 'Enter {limit} or less.',
  minDate: 'Enter {limit} or a later date.',
  maxDate: 'Enter {limit} or an earlier date.',
  minChoices: 'Choose at least {limit}.',
  maxChoices: 'Choose at most {limit}.',
  accept: 'Choose a file of this kind: {limit}.',
  maxSize: 'Choose a file of at most {limit}.',
};

export type ShellWords = typeof shellWords;
export type FormWords = typeof formWords;

const endsInMark = (text: string): boolean => /\p{Terminal_Punctuation}$/u.test(text);

/** Fills the `{name}` gaps of a phrase. A value that ends in a mark takes no full stop after it. */
export function fill(phrase: string, values: Record<string, string | number>): string {
  return phrase.replace(/\{(\w+)\}([.。]?)/g, (_gap, name: string, stop: string) => {
    const value = String(values[name] ?? `{${name}}`);
    return endsInMark(value) ? value : value + stop;
  });
}

/** A text after its label, with a colon unless the label has a mark of its own, as a question has. */
export const labelled = (label: string, text: string): string =>
  `${label}${endsInMark(label) && !label.endsWith('.') ? '' : ':'} ${text}`;

/** `jobRole` as "Job role", for a field that has no label. */
export function labelFromName(name: string): string {
  const words = name.replace(/([a-z])([A-Z])/g, '$1 $2').replace(/[_-]+/g, ' ');
  return words.charAt(0).toUpperCase() + words.slice(1).toLowerCase();
}
