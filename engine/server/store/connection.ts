import { existsSync } from 'node:fs';
import { before } from '../deadline.ts';
import type { Deadline } from '../deadline.ts';
import type { NewLead } from '../lead.ts';
import { closeStore, openStore } from './open.ts';
import type { StoreLocation } from './open.ts';
import type { Store } from './tables.ts';
import { leadWriter } from './write.ts';
import type { SaveLead } from './write.ts';

/** A server's hold on its store: opened on first use, and again after a failure or a deletion. */
export interface Connection {
  open: () => Promise<Store>;
  /** False where `open` would create a store. */
  exists: () => boolean;
  /** Whether anything has needed the store yet. */
  isUsed: () => boolean;
  save: (lead: NewLead, deadline: Deadline) => Promise<string>;
  close: () => Promise<void>;
}

interface Opened {
  store: Store;
  save: SaveLead;
}

export function connectStore(location: StoreLocation, onGone: () => void): Connection {
  let opening: Promise<Opened> | undefined;
  let used = false;

  function start(ready: Promise<unknown> = Promise.resolve()): Promise<Opened> {
    used = true;
    return ready
      .then(() => openStore(location))
      .then(
        (store) => ({ store, save: leadWriter(store) }),
        (error: unknown) => {
          opening = undefined;
          throw error;
        },
      );
  }

  async function opened(): Promise<Opened> {
    const mine = (opening ??= start());
    const open = await mine;
    if (!open.store.isGone()) return open;
    if (opening === mine) {
      onGone();
      opening = start(closeStore(open.store));
    }
    return (opening ??= start());
  }

  return {
    open: async () => (await opened()).store,
    exists: () => used || 'url' in location || existsSync(location.file),
    isUsed: () => used,
    save: (lead, deadline) =>
      before(
        deadline,
        opened().then(({ save }) => save(lead, deadline)),
      ),
    async close() {
      const open = await opening?.catch(() => undefined);
      if (open) await closeStore(open.store);
    },
  };
}
