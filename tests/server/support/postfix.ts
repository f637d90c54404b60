// A Postfix of its own on loopback, which keeps mail for example.com and relays none.
import { execFileSync } from 'node:child_process';
import { chmodSync, existsSync, mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { makeCertificate } from '../../../scripts/certificate.js';
import { freePort } from '../../../scripts/free-port.js';
import { tempFolder, writeFiles } from '../../support/folders.ts';

const services = `pickup unix n - n 60 1 pickup
cleanup unix n - n - 0 cleanup
qmgr unix n - n 300 1 qmgr
tlsmgr unix - - n 1000? 1 tlsmgr
rewrite unix - - n - - trivial-rewrite
bounce unix - - n - 0 bounce
defer unix - - n - 0 bounce
trace unix - - n - 0 bounce
proxymap unix - - n - - proxymap
error unix - - n - - error
virtual unix - n n - - virtual
anvil unix - - n - 1 anvil
postlog unix-dgram n - n - 1 postlogd
`;

const run = (program, args, input = '') => execFileSync(`/usr/sbin/${program}`, args, { input });

export async function startPostfix() {
  const folder = tempFolder();
  const at = (name) => join(folder, name);
  const { cert, key } = makeCertificate(folder);
  const port = await freePort();
  const nobody = execFileSync('id', ['-u', 'nobody'], { encoding: 'utf8' }).trim();
  const settings = {
    compatibility_level: '3.6',
    queue_directory: at('queue'),
    data_directory: at('data'),
    maillog_file: at('log'),
    maillog_file_prefixes: folder,
    myhostname: 'mail.example.com',
    inet_interfaces: '127.0.0.1',
    inet_protocols: 'ipv4',
    mydestination: '',
    alias_maps: '',
    default_transport: 'error',
    relay_transport: 'error',
    smtpd_peername_lookup: 'no',
    virtual_mailbox_domains: 'example.com',
    virtual_mailbox_base: at('mail'),
    virtual_mailbox_maps: 'inline:{ sales@example.com=sales/, busy@example.com=busy/ }',
    virtual_uid_maps: `static:${nobody}`,
    virtual_gid_maps: `static:${nobody}`,
    smtpd_tls_security_level: 'encrypt',
    smtpd_tls_chain_files: `${key} ${cert}`,
    smtpd_sasl_auth_enable: 'yes',
    smtpd_sasl_local_domain: 'example.com',
    cyrus_sasl_config_path: at('etc/sasl'),
    smtpd_relay_restrictions: 'permit_sasl_authenticated, reject',
    smtpd_recipient_restrictions: `check_recipient_access texthash:${at('access')}`,
    max_use: 1,
  };
  writeFiles(folder, {
    'etc/main.cf': Object.entries(settings)
      .map(([name, value]) => `${name} = ${value}\n`)
      .join(''),
    'etc/master.cf': `127.0.0.1:${port} inet n - n - - smtpd\n${services}`,
    'etc/sasl/smtpd.conf': `pwcheck_method: auxprop\nmech_list: PLAIN\nsasldb_path: ${at('logins')}\n`,
    access: 'busy@example.com 450 4.2.1 Mailbox busy\n',
  });
  run('saslpasswd2', ['-c', '-p', '-f', at('logins'), '-u', 'example.com', 'site'], 'p@ss/word');
  for (const name of ['queue', 'mail']) mkdirSync(at(name));
  for (const [name, mode] of Object.entries({ '.': 0o755, logins: 0o644, mail: 0o777 })) {
    chmodSync(at(name), mode);
  }
  run('postfix', ['-c', at('etc'), 'start']);

  return {
    stop: () => run('postfix', ['-c', at('etc'), 'stop']),
    /** Ends the 450 for busy@example.com. Each connection gets a new process, which reads this. */
    freeMailbox: () => writeFiles(folder, { access: '' }),
    mailsOf(name) {
      const box = at(`mail/${name}/new`);
      const files = existsSync(box) ? readdirSync(box) : [];
      return files.map((file) => readFileSync(join(box, file), 'utf8'));
    },
    env: {
      NODE_EXTRA_CA_CERTS: cert,
      QUOIN_CHANNEL_SALES_URL: `smtp://site:p%40ss%2Fword@localhost:${port}?requireTLS=true`,
      QUOIN_CHANNEL_SALES_FROM: 'Example <site@example.com>',
      QUOIN_CHANNEL_SALES_TO: 'sales@example.com',
    },
  };
}
