// A form names its channels; only the environment says where they lead. So a change of content
// can neither read a secret nor send leads somewhere new.
import { Failure } from '../../model/failure.ts';
import type { Channel, Setting } from './channel.ts';
import { mailChannel } from './mail.ts';
import { webhookChannel } from './webhook.ts';

export function readChannels(env: NodeJS.ProcessEnv): Map<string, Channel> {
  const names = Object.keys(env)
    .filter((key) => key.startsWith('QUOIN_CHANNEL_') && env[key]?.trim())
    .map(channelOf);
  return new Map([...new Set(names)].map((name) => [name, createChannel(name, env)]));
}

export const settingName = (channel: string, key: string): string =>
  `QUOIN_CHANNEL_${channel.toUpperCase().replaceAll('-', '_')}_${key}`;

function channelOf(key: string): string {
  const name = /^QUOIN_CHANNEL_([A-Z\d_]+)_(?:URL|FROM|TO|SECRET)$/.exec(key)?.[1];
  if (name) return name.toLowerCase().replaceAll('_', '-');
  throw new Failure(
    `${key} is not a setting. Write QUOIN_CHANNEL_<NAME>_URL, _FROM, _TO or _SECRET, in capitals.`,
    2,
  );
}

function createChannel(channel: string, env: NodeJS.ProcessEnv): Channel {
  // The message never quotes the value, which may hold a password.
  const setting: Setting = (key, advice, valid = () => true) => {
    const text = env[settingName(channel, key)]?.trim();
    if (text && valid(text)) return text;
    throw new Failure(`${settingName(channel, key)} must be ${advice}.`, 2);
  };
  const url = setting(
    'URL',
    'an smtp://, smtps://, http:// or https:// address',
    (text) => /^(?:smtp|http)s?:\/\/[^/]/.test(text) && URL.canParse(text),
  );
  return url.startsWith('smtp') ? mailChannel(url, setting) : webhookChannel(url, setting);
}
