import { execFileSync } from 'node:child_process';
import { join } from 'node:path';

/** A self-signed certificate for a test server on loopback. It is its own authority. */
export function makeCertificate(folder) {
  const [cert, key] = [join(folder, 'cert.pem'), join(folder, 'key.pem')];
  const request = 'req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 2';
  const names = ['-subj', '/CN=localhost', '-addext', 'subjectAltName=DNS:localhost,IP:127.0.0.1'];
  execFileSync('openssl', [...request.split(' '), ...names, '-out', cert, '-keyout', key], {
    stdio: 'pipe',
  });
  return { cert, key };
}
