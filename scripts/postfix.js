import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';

const programs = ['/usr/sbin/postfix', '/usr/sbin/saslpasswd2'];

/** Whether Postfix can be run here, which takes root. On Debian it is installed if missing. */
export function ensurePostfix() {
  if (process.getuid?.() !== 0 || !existsSync('/etc/debian_version')) return false;
  if (programs.every((program) => existsSync(program))) return true;
  const options = { stdio: 'inherit', env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } };
  // So that the package starts no mail server of its own.
  const input = 'postfix postfix/main_mailer_type select No configuration\n';
  execFileSync('debconf-set-selections', { input });
  execFileSync('apt-get', ['update', '-qq'], options);
  const packages = ['postfix', 'sasl2-bin', 'libsasl2-modules'];
  execFileSync(
    'apt-get',
    ['install', '-y', '-qq', '--no-install-recommends', ...packages],
    options,
  );
  return true;
}
