// The real `quoin` command, in processes of its own. A test that only needs a site to look at is
// faster with sites.ts.
import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { afterFile } from './cleanup.ts';
import { repository, tempFolder } from './folders.ts';
import { storedLeads } from './sites.ts';

export const bin = join(repository, 'bin/quoin.js');

// A developer's own settings must not send test leads to a real database or inbox.
// NODE_ENV is set for builds in the test's own process, and would make npm omit packages.
const ownEnv = Object.entries(process.env).filter(([name]) => !/^(?:QUOIN_|NODE_ENV$)/.test(name));
export const cleanEnv = {
  ...Object.fromEntries(ownEnv),
  QUOIN_CACHE_DIR: join(repository, '.quoin'),
};

export interface RunOptions {
  env?: NodeJS.ProcessEnv;
  cwd?: string;
}

export function quoin(args: string[], { env, cwd }: RunOptions = {}) {
  const options = { cwd, env: { ...cleanEnv, ...env }, maxBuffer: 2 ** 26, timeout: 110_000 };
  return new Promise<{ status: unknown; stdout: string; stderr: string }>((resolve) => {
    execFile(process.execPath, [bin, ...args], options, (error, stdout, stderr) =>
      resolve({ status: error ? error.code : 0, stdout, stderr }),
    );
  });
}

/** Builds a site into a new folder, and returns that. */
export async function build(site: string, ...flags: string[]) {
  const dist = join(tempFolder(), 'dist');
  const { status, stdout, stderr } = await quoin(['build', site, '--out', dist, ...flags]);
  if (status !== 0) throw new Error(stdout + stderr);
  return dist;
}

/** Starts a command that prints its address and keeps running, at the latest until the test file ends. */
export async function start(command: string[], { env, cwd }: RunOptions = {}) {
  const [program = '', ...args] = command;
  const child = spawn(program, args, { cwd, env: { ...cleanEnv, QUOIN_RATE_LIMIT: '0', ...env } });
  const closed = once(child, 'close');
  let [printed, log] = ['', ''];
  child.stderr.on('data', (chunk) => (log += chunk));
  async function kill(signal: NodeJS.Signals = 'SIGKILL') {
    child.kill(signal);
    return (await closed)[0];
  }
  afterFile(kill);
  const url = await new Promise<string>((resolve, reject) => {
    child.on('close', () => reject(new Error(`The command ended: ${printed}${log}`)));
    child.stdout.on('data', (chunk) => {
      const address = /(http:\/\/\S+)\s/.exec((printed += chunk))?.[1];
      if (address) resolve(address);
    });
  });
  return { url, pid: child.pid, kill, log: () => log };
}

/** `quoin serve` on a free port, with a store of its own. */
export async function serve(dist: string, options: RunOptions = {}) {
  const data = join(tempFolder(), 'data');
  const server = await start(
    [process.execPath, bin, 'serve', dist, '--port', '0', '--data', data],
    options,
  );
  return { ...server, dist, data, leads: () => storedLeads(data) };
}
