// One filling of a form, from its first try to its success. It outlives the form's component, so
// that neither a link nor a reload makes a retry a second lead, or hides how a post ended.
import { type Answers, fillingName } from '../../model/form.ts';
import { withStorage } from '../page.ts';
import type { Result } from './send.ts';

/** What a form held at some moment. */
export interface Draft {
  answers: [name: string, answer: Answers[string], label?: string][];
  /** The fields that had a file, which no script can put back. */
  files: string[];
}

/** A filling that has been sent and not confirmed, as the tab's session storage has it. */
interface Saved {
  secret: string;
  attempt: number;
  draft: Draft;
  outdated?: boolean;
}

const fillings = new Map<string, Filling>();

export function fillingAt(page: string, key: string): Filling {
  const place = fillingName(page, key);
  const filling = fillings.get(place) ?? new Filling(place);
  fillings.set(place, filling);
  return filling;
}

export class Filling {
  /** The last post, for as long as a visitor who comes back should be told of it. */
  post?: { result: Promise<Result>; hasEnded: boolean };
  /** Whether a live form is there to tell the result. */
  isShown = false;
  readonly #place: string;
  #saved?: Saved;
  #hasLoaded = false;

  constructor(place: string) {
    this.#place = place;
  }

  /** What an earlier load of the page left unconfirmed. It is given once. */
  recall(): Saved | undefined {
    if (this.#hasLoaded) return undefined;
    this.#hasLoaded = true;
    this.#saved = withStorage((storage) => JSON.parse(storage.getItem(this.#place) ?? ''));
    return this.#saved;
  }

  /** `send` gets the value of the `quoin-filling` header. */
  start(draft: Draft, send: (filling: string) => Promise<Result>): NonNullable<Filling['post']> {
    const { secret = newSecret(), attempt: last = 0 } = this.#saved ?? {};
    // By the clock, so that a duplicated tab counts on from the same place.
    const attempt = Math.max(Date.now(), last + 1);
    this.#save({ secret, attempt, draft });
    const result = send(`${secret}.${attempt}`).then((ended) => {
      post.hasEnded = true;
      if (ended.sent) this.forget();
      else this.#save({ secret, attempt, draft, outdated: ended.outdated });
      return ended;
    });
    const post = { result, hasEnded: false };
    return (this.post = post);
  }

  /** Keeps what is typed after a failure too. */
  edit(draft: () => Draft): void {
    if (this.post && !this.post.hasEnded) return;
    this.post = undefined;
    if (this.#saved) this.#save({ ...this.#saved, draft: draft() });
  }

  forget(): void {
    this.#saved = undefined;
    withStorage((storage) => storage.removeItem(this.#place));
  }

  #save(saved: Saved): void {
    this.#saved = saved;
    withStorage((storage) => storage.setItem(this.#place, JSON.stringify(saved)));
  }
}

// `randomUUID` is missing on pages served over plain HTTP.
const newSecret = (): string =>
  Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) =>
    byte.toString(16).padStart(2, '0'),
  ).join('');
