import { CompiledQuery, Kysely, PostgresDialect } from 'kysely';
import type { Driver, PostgresPool, PostgresPoolClient } from 'kysely';
import { DatabaseError, Pool } from 'pg';
import type { PoolClient } from 'pg';
import type { Store } from './tables.ts';

/** A connection that says nothing for this long is taken for dead. */
const silenceLimit = 10_000;

// The database must give up too. A client that has gone would otherwise keep its place in the
// queue for a lock, and keep its own locks, which the visitor's retry needs.
const limitLockWaits = `set lock_timeout = ${silenceLimit / 2}`;
const beginWrite = `begin; set local idle_in_transaction_session_timeout = ${silenceLimit}`;

export function openPostgres(url: string): Store {
  const dialect = new TimedDialect({ pool: recoveringPool(verifying(url)) });
  return { db: new Kysely({ dialect }), dialect: 'postgres', isGone: () => false };
}

class TimedDialect extends PostgresDialect {
  override createDriver(): Driver {
    const driver = super.createDriver();
    const begin = driver.beginTransaction.bind(driver);
    driver.beginTransaction = async (connection, settings) => {
      if (settings.accessMode === 'read only') await begin(connection, settings);
      else await connection.executeQuery(CompiledQuery.raw(beginWrite));
    };
    return driver;
  }
}

/** When one connection fails, the others have most likely failed with it, so all are replaced. */
function recoveringPool(url: string): PostgresPool {
  let current = createPool(url);
  return {
    async connect() {
      const pool = current;
      const client = await pool.connect().catch(explainCertificate);
      return watched(client, () => {
        if (pool.ending) return;
        current = createPool(url);
        void pool.end();
      });
    },
    end: () => current.end(),
  };
}

function createPool(url: string): Pool {
  const pool = new Pool({
    connectionString: url,
    application_name: 'quoin',
    keepAlive: true,
    connectionTimeoutMillis: silenceLimit / 2,
    query_timeout: silenceLimit,
    // oxlint-disable-next-line typescript/no-misused-promises -- the pool awaits it, though its types deny that
    onConnect: (client) => client.query(limitLockWaits),
  });
  // Without listeners, a dropped connection would end the process. The next query reports it.
  pool.on('error', () => {});
  pool.on('connect', (client) => client.on('error', () => {}));
  return pool;
}

/** A client that sends nothing more, not even a rollback, once its connection has failed. */
function watched(client: PoolClient, onFailure: () => void): PostgresPoolClient {
  let failure: unknown;
  async function query(text: string, values: unknown[]) {
    if (failure) throw failure;
    try {
      return await client.query(text, values);
    } catch (error) {
      // The database's own refusal shows that the connection works.
      if (!(error instanceof DatabaseError)) {
        failure = error;
        onFailure();
      }
      throw error;
    }
  }
  // Kysely's type also has a query for cursors, which Quoin never asks for.
  return { query: query as unknown as PoolClient['query'], release: client.release.bind(client) };
}

// The driver checks the certificate under these modes anyway, and says so in a warning that would
// break into the JSON log.
function verifying(url: string): string {
  if (/[?&]uselibpqcompat=true/.test(url)) return url;
  return url.replace(/(?<=[?&]sslmode=)(?:prefer|require|verify-ca)(?=&|$)/, 'verify-full');
}

function explainCertificate(error: NodeJS.ErrnoException): never {
  if (!/CERT|UNABLE_TO_VERIFY/.test(error.code ?? '')) throw error;
  throw new Error(
    "The database's certificate is not trusted. Add sslrootcert=<file of its CA> to " +
      'QUOIN_DATABASE_URL, or write sslmode=no-verify to encrypt without the check',
    { cause: error },
  );
}
