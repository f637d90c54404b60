import { join } from 'node:path';
import { databaseUrl } from '../settings.ts';
import { migrate } from './migrations.ts';
import type { Store } from './tables.ts';

/** A SQLite file, or a PostgreSQL database. */
export type StoreLocation = { file: string } | { url: string };

export function locateStore(data: string, env: NodeJS.ProcessEnv): StoreLocation {
  const url = databaseUrl(env);
  return url ? { url } : { file: join(data, 'leads.sqlite') };
}

/** Opens a store, creating or upgrading it as needed. Only the driver in use is loaded. */
export async function openStore(location: StoreLocation): Promise<Store> {
  const store =
    'url' in location
      ? (await import('./postgres.ts')).openPostgres(location.url)
      : await (await import('./sqlite.ts')).openSqlite(location.file);
  try {
    await migrate(store);
  } catch (error) {
    await closeStore(store);
    throw error;
  }
  return store;
}

export const closeStore = (store: Store): Promise<void> => store.db.destroy();

export async function withStore<T>(
  location: StoreLocation,
  work: (store: Store) => Promise<T>,
): Promise<T> {
  const store = await openStore(location);
  try {
    return await work(store);
  } finally {
    await closeStore(store);
  }
}

/** Lets `read` see the store as it is now, while posts go on arriving. */
export function withSnapshot<T>(store: Store, read: (snapshot: Store) => Promise<T>): Promise<T> {
  return store.db
    .transaction()
    .setAccessMode('read only')
    .setIsolationLevel('repeatable read')
    .execute((db) => read({ ...store, db }));
}
