// Real servers on loopback that stand at the far end of a delivery or a database connection.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { connect, createServer as createTcpServer } from 'node:net';
import type { Server, Socket } from 'node:net';
import { text } from 'node:stream/consumers';
import { SMTPServer } from 'smtp-server';
import { onTestFinished } from 'vitest';

export const webhookSecret = `whsec_${Buffer.from('a key that is only for tests').toString('base64')}`;

async function listen(server: Server, port = 0): Promise<number> {
  await once(server.listen(port, '127.0.0.1'), 'listening');
  const address = server.address();
  if (typeof address !== 'object' || !address) throw new Error('The server has no port.');
  return address.port;
}

/** A mail server that can be taken down, and brought back on the same port. */
export async function mailServer() {
  const mails: { from: string; to: string[]; raw: string }[] = [];
  /** The status for a recipient, or for a message with some text in it. */
  const refusals: Record<string, number> = { 'nobody@example.com': 550 };
  const refusal = (responseCode?: number) =>
    responseCode ? Object.assign(new Error('Not here'), { responseCode }) : undefined;
  const create = () =>
    new SMTPServer({
      authOptional: true,
      allowInsecureAuth: true,
      logger: false,
      onAuth: ({ username, password }, _session, done) =>
        password === 'p@ss/word' ? done(null, { user: username }) : done(new Error('Bad password')),
      disableReverseLookup: true,
      closeTimeout: 100,
      onRcptTo: ({ address }, _session, done) => done(refusal(refusals[address])),
      onData(stream, { envelope }, done) {
        const from = envelope.mailFrom ? envelope.mailFrom.address : '';
        const to = envelope.rcptTo.map(({ address }) => address);
        void text(stream).then((raw) => {
          const refused = Object.keys(refusals).find(
            (words) => !words.includes('@') && raw.includes(words),
          );
          if (!refused) mails.push({ from, to, raw });
          return done(refusal(refused ? refusals[refused] : undefined));
        });
      },
    });
  let smtp = create();
  const port = await listen(smtp.server);
  const down = () => new Promise<void>((resolve) => smtp.close(() => resolve()));
  onTestFinished(down);
  return {
    mails,
    refusals,
    down,
    up: () => listen((smtp = create()).server, port),
    env: {
      QUOIN_CHANNEL_SALES_URL: `smtp://127.0.0.1:${port}`,
      QUOIN_CHANNEL_SALES_FROM: 'Example <site@example.com>',
      QUOIN_CHANNEL_SALES_TO: 'sales@example.com',
    },
  };
}

/** A mail server whose answer to EHLO never ends, and never falls silent. */
export async function tricklingServer() {
  const sockets = new Set<Socket>();
  const server = createTcpServer((socket) => {
    sockets.add(socket.on('error', () => {}).resume());
    socket.write('220 Ready\r\n');
    const timer = setInterval(() => socket.write('250-More\r\n'), 20);
    socket.on('close', () => sockets.delete(socket) && clearInterval(timer));
  });
  onTestFinished(() => void server.close());
  return { sockets, url: `smtp://127.0.0.1:${await listen(server)}` };
}

export async function webhookServer() {
  const calls: { path?: string; headers: Record<string, string>; body: string }[] = [];
  const answer = { status: 204, headers: {} };
  const server = createServer((request, response) => {
    const headers = Object.entries(request.headers).map(([name, value]) => [name, String(value)]);
    void text(request).then((body) => {
      calls.push({ path: request.url, headers: Object.fromEntries(headers), body });
      return response.writeHead(answer.status, { location: '/elsewhere', ...answer.headers }).end();
    });
  });
  const port = await listen(server);
  onTestFinished(() => server.close().closeAllConnections());
  return {
    calls,
    answer,
    env: {
      QUOIN_CHANNEL_SALES_URL: `http://127.0.0.1:${port}/hook`,
      QUOIN_CHANNEL_SALES_SECRET: webhookSecret,
    },
  };
}

/** A line to a database that can be cut and mended, or go silent as behind a firewall. */
export async function databaseLine(databaseUrl: string) {
  const url = new URL(databaseUrl);
  const target = Number(url.port);
  const sockets = new Set<Socket>();
  let open = true;
  let silenceAt: string | undefined;
  const server = createTcpServer((near) => {
    if (!open) {
      near.destroy();
      return;
    }
    const far = connect(target, url.hostname);
    for (const socket of [near, far]) sockets.add(socket.on('error', () => {}));
    far.pipe(near);
    near.on('data', (bytes) => {
      if (silenceAt && bytes.includes(silenceAt)) silence();
      else far.write(bytes);
    });
    near.on('end', () => near.isPaused() || far.end());
  });
  url.port = String(await listen(server));
  /** The connections that are open pass nothing more, not even their end. New ones work. */
  function silence() {
    silenceAt = undefined;
    for (const socket of sockets) socket.unpipe().pause();
  }
  function cut() {
    open = false;
    for (const socket of sockets) socket.destroy();
  }
  onTestFinished(() => {
    cut();
    server.close();
  });
  return {
    url: url.href,
    cut,
    mend: () => (open = true),
    silenceAt: (words: string) => (silenceAt = words),
  };
}
