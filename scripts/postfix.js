import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { installPackages, isRootOnDebian } from './debian.js';

const programs = ['/usr/sbin/postfix', '/usr/sbin/saslpasswd2'];

/** Whether Postfix can be run here, which takes root. On Debian it is installed if missing. */
export function ensurePostfix() {
  if (!isRootOnDebian) return false;
  if (programs.every((program) => existsSync(program))) return true;
  // So that the package starts no mail server of its own.
  const input = 'postfix postfix/main_mailer_type select No configuration\n';
  execFileSync('debconf-set-selections', { input });
  if (!installPackages('postfix', 'sasl2-bin', 'libsasl2-modules'))
    throw new Error('Postfix could not be installed.');
  return true;
}
