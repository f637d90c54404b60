import { buffer } from 'node:stream/consumers';
import MimeNode from 'nodemailer/lib/mime-node';
import { safeFileName, sizeOf } from '../lead.ts';
import type { Outcome } from '../store/outbox.ts';
import type { Channel, Outgoing, Setting } from './channel.ts';
import { mailSubject, mailText } from './mail-text.ts';
import { sendMail, type Verdict } from './smtp.ts';

/** Encoded, this stays within the 20 MB that common mail services take. */
const attachmentLimit = 14 * 2 ** 20;

export function mailChannel(url: string, setting: Setting): Channel {
  const isAddress = (text: string) => text.includes('@');
  const from = setting('FROM', "the site's own e-mail address", isAddress);
  const to = setting('TO', 'one or more e-mail addresses, separated by commas', isAddress);
  const domain = /@([\w.-]+)>?$/.exec(from)?.[1] ?? 'quoin.invalid';
  // Spelt as they go to the server, which is how its verdicts name them.
  const recipients = new MimeNode().setHeader({ to }).getEnvelope().to;

  async function send(outgoing: Outgoing): Promise<Outcome> {
    const { lead, accepted, refused, signal } = outgoing;
    const mail = {
      from,
      to,
      subject: mailSubject(lead),
      messageId: `<${outgoing.id}@${domain}>`,
      ...(lead.correctedAt && { references: `<${outgoing.originalId}@${domain}>` }),
      headers: { 'Auto-Submitted': 'auto-generated' },
    };
    const verdicts = new Map<string, Verdict>();
    let due = recipients.filter((one) => !accepted.includes(one) && !Object.hasOwn(refused, one));
    let remark: string | null = null;
    for await (const { content, flaw } of versionsOf(outgoing)) {
      if (due.length === 0) break;
      const told = await sendMail(
        url,
        { ...mail, ...content, envelope: { from, to: due } },
        signal,
      );
      for (const [address, verdict] of told) verdicts.set(address, verdict);
      due = due.filter((one) => told.get(one)?.state === 'failed' && told.get(one)?.ofMessage);
      remark = flaw;
    }
    return outcomeOf(outgoing, verdicts, remark);
  }

  // A minute, and time for the files at 100 kB a second.
  return { send, timeLimit: (bytes) => 60_000 + Math.ceil(Math.min(bytes, attachmentLimit) / 100) };
}

/** The whole mail and then, for a server that refuses that, one with nothing to object to. */
async function* versionsOf(outgoing: Outgoing) {
  const { lead } = outgoing;
  const fits = sizeOf(lead.files) <= attachmentLimit;
  const attachments = fits ? await attachmentsOf(outgoing) : [];
  const replyTo = lead.replyTo ? { name: '', address: lead.replyTo } : undefined;
  const text = mailText(lead, fits ? undefined : 'too large to attach');
  yield { content: { text, replyTo, attachments }, flaw: null };

  // A name beyond ASCII before the @ has no ASCII spelling, and some servers take no other.
  const isWide = /\P{ASCII}.*@/u.test(lead.replyTo ?? '');
  if (attachments.length === 0 && !isWide) return;
  const plain = attachments.length > 0 ? mailText(lead, 'the mail server refused them') : text;
  const left = [attachments.length > 0 && 'its files', isWide && 'Reply-To'].filter(Boolean);
  yield {
    content: { text: plain, replyTo: isWide ? undefined : replyTo },
    flaw: `The mail server refused the whole mail, so it went without ${left.join(' and ')}.`,
  };
}

function attachmentsOf({ lead, readFile }: Outgoing) {
  return Promise.all(
    lead.files.map(async (file) => ({
      filename: safeFileName(file),
      // Left out, the type follows from the name, which is safe only if the bytes vouch for it.
      contentType: file.kind ? undefined : 'application/octet-stream',
      content: await buffer(readFile(file)),
    })),
  );
}

function outcomeOf(
  before: Outgoing,
  verdicts: Map<string, Verdict>,
  remark: string | null,
): Outcome {
  const those = (state: Verdict['state']) =>
    [...verdicts].flatMap(([address, verdict]): [string, string][] =>
      verdict.state === state ? [[address, verdict.reply]] : [],
    );
  const deferred = those('pending');
  const refusals = [...Object.entries(before.refused), ...those('failed')];
  const problems = [
    ...refusals.map(([address, reply]) => `The mail server refused ${address}: ${reply}`),
    ...deferred.map(([address, reply]) => `The mail server deferred ${address}: ${reply}`),
  ];
  return {
    state: deferred.length > 0 ? 'pending' : refusals.length > 0 ? 'failed' : 'sent',
    problem: problems.join('; ') || remark,
    accepted: [...before.accepted, ...those('sent').map(([address]) => address)],
    refused: Object.fromEntries(refusals),
  };
}
