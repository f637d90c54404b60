import { Webhook } from 'standardwebhooks';
import { exportedLead } from '../lead.ts';
import type { Outcome } from '../store/outbox.ts';
import type { Channel, Outgoing, Setting } from './channel.ts';

const timeLimit = 20_000;
const leastKeyBytes = 24;

/** Posts each lead as JSON, signed as the Standard Webhooks specification describes. */
export function webhookChannel(url: string, setting: Setting): Channel {
  setting('URL', 'free of a user name and password: the signature proves the sender', (text) => {
    const { username, password } = new URL(text);
    return !username && !password;
  });
  const secret = setting('SECRET', 'a key in base64, with or without whsec_ before it', (text) =>
    /^(?:whsec_)?(?:[A-Za-z\d+/]{4})+(?:[A-Za-z\d+/]{2}==|[A-Za-z\d+/]{3}=)?$/.test(text),
  );
  const signer = new Webhook(secret);
  let isGone = false;

  async function send({ lead, id, isManualRetry, signal }: Outgoing): Promise<Outcome> {
    if (isGone && !isManualRetry) {
      return { state: 'failed', problem: 'Not sent, since the webhook has answered 410 Gone.' };
    }
    const body = JSON.stringify({
      type: lead.correctedAt ? 'lead.corrected' : 'lead.created',
      timestamp: lead.correctedAt ?? lead.receivedAt,
      data: exportedLead(lead),
    });
    const now = new Date();
    const response = await fetch(url, {
      method: 'POST',
      body,
      headers: {
        'content-type': 'application/json',
        'webhook-id': id,
        'webhook-timestamp': String(Math.floor(now.getTime() / 1000)),
        'webhook-signature': signer.sign(id, now, body),
      },
      // A redirect would turn the post into a GET, or carry the lead to an address nobody chose.
      redirect: 'manual',
      signal,
    });
    await response.body?.cancel();
    isGone = response.status === 410;
    if (response.ok) return { state: 'sent', problem: null };
    return {
      state: isGone ? 'failed' : 'pending',
      problem: `The webhook answered ${response.status}.`,
      retryAfter: retryAfter(response.headers.get('retry-after') ?? ''),
    };
  }

  const isWeak = Buffer.byteLength(secret.replace(/^whsec_/, ''), 'base64') < leastKeyBytes;
  const warning = `This webhook's secret is easy to guess. Use at least ${leastKeyBytes} random bytes.`;
  return { send, timeLimit: () => timeLimit, warning: isWeak ? warning : undefined };
}

/** The header holds seconds or a date. */
const retryAfter = (header: string): number =>
  /^\d+$/.test(header) ? Number(header) * 1000 : Date.parse(header) - Date.now() || 0;
