// One conversation with a mail server, and what it means for each recipient.
import { Socket } from 'node:net';
import { createTransport } from 'nodemailer';
import type { NodemailerError, SendMailOptions } from 'nodemailer';
import { reason } from '../reason.ts';

export interface Verdict {
  state: 'sent' | 'pending' | 'failed';
  /** The server's words. */
  reply: string;
  /** It is the message that was refused, and not its sender or its recipient. */
  ofMessage?: boolean;
}

/** Rejects if the server cannot be reached, or refuses the login: that is nobody's verdict. */
export async function sendMail(
  url: string,
  mail: SendMailOptions & { envelope: { to: string[] } },
  signal: AbortSignal,
): Promise<Map<string, Verdict>> {
  const { to } = mail.envelope;
  const verdicts = (rest: Verdict, rejected: NodemailerError[] = []) => {
    const own = new Map(rejected.map((error) => [error.recipient, verdictOf(error)]));
    return new Map(to.map((address) => [address, own.get(address) ?? rest]));
  };
  try {
    const { rejectedErrors, response } = await converse(url, mail, signal);
    return verdicts({ state: 'sent', reply: response }, rejectedErrors);
  } catch (thrown) {
    const error = thrown as NodemailerError;
    if (!error.responseCode || !['EENVELOPE', 'EMESSAGE'].includes(error.code ?? '')) throw error;
    return verdicts(verdictOf(error), error.rejectedErrors);
  }
}

function verdictOf({ responseCode = 0, response, command, code }: NodemailerError): Verdict {
  // RFC 5321 has a 552 to a recipient read as 452. A 530 asks for a login, which a restart mends.
  const isPassing = (responseCode === 552 && command === 'RCPT TO') || responseCode === 530;
  return {
    state: responseCode >= 500 && !isPassing ? 'failed' : 'pending',
    reply: reason(response),
    ofMessage: code === 'EMESSAGE',
  };
}

// The library's own limits end only a silence, so a server that trickles could hold on for ever.
async function converse(url: string, mail: SendMailOptions, signal: AbortSignal) {
  const socket = new Socket().on('error', () => {});
  const transport = createTransport({
    url,
    socket,
    ...encryption(new URL(url)),
    connectionTimeout: 20_000,
    greetingTimeout: 20_000,
    socketTimeout: 120_000,
    disableFileAccess: true,
    disableUrlAccess: true,
  });
  const cutOff = new Promise<never>((_resolve, reject) =>
    signal.addEventListener('abort', () => {
      reject(new Error('The mail server took too long.'));
      socket.destroy();
    }),
  );
  return Promise.race([transport.sendMail(mail), cutOff]);
}

// A password never crosses a network in the clear. A relay on this machine needs no encryption,
// and seldom has a certificate that would pass. Options in the URL override both.
function encryption({ hostname, username, searchParams }: URL) {
  if (searchParams.has('requireTLS') || searchParams.has('ignoreTLS')) return {};
  const local = ['localhost', '127.0.0.1', '[::1]'].includes(hostname);
  return local ? { ignoreTLS: true } : { requireTLS: username !== '' };
}
