/** A moment on the clock of `performance.now()`, which no change of the system's time moves. */
export type Deadline = number;

/** How long a request waits for the store in all. */
const storeTime = 5000;
/** Uploads get longer, as though the store took only 2 MB a second. */
const bytesPerMillisecond = 2000;

export const storeDeadline = (bytes = 0): Deadline =>
  performance.now() + storeTime + bytes / bytesPerMillisecond;

export const hasPassed = (deadline: Deadline): boolean => performance.now() >= deadline;

export class TooSlow extends Error {
  constructor() {
    super('The store did not answer in time.');
  }
}

/** Rejects at the deadline. The work itself goes on, so it must be safe to repeat. */
export function before<T>(deadline: Deadline, work: Promise<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new TooSlow()), deadline - performance.now());
    void work.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

/** One request's time with the store. The time in which its body arrives does not count. */
export class TimeBudget {
  #spent = 0;

  deadline(bytes = 0): Deadline {
    return storeDeadline(bytes) - this.#spent;
  }

  async wait<T>(work: Promise<T>): Promise<T> {
    const start = performance.now();
    try {
      return await before(this.deadline(), work);
    } finally {
      this.#spent += performance.now() - start;
    }
  }
}
