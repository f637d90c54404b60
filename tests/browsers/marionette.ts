// Firefox's own transport for WebDriver's commands: each message is its length, a colon and JSON.
import { once } from 'node:events';
import { connect } from 'node:net';

export async function marionette(port: number) {
  const socket = connect(port, '127.0.0.1');
  await once(socket, 'connect');
  const chunks = socket[Symbol.asyncIterator]();
  let unread = Buffer.alloc(0);

  async function read() {
    for (;;) {
      const start = unread.indexOf(':') + 1;
      const end = start + parseInt(unread.toString('utf8', 0, start));
      if (end <= unread.length) {
        const message = JSON.parse(unread.toString('utf8', start, end));
        unread = unread.subarray(end);
        return message;
      }
      const { done, value } = await chunks.next();
      if (done) throw new Error('Firefox closed the connection.');
      unread = Buffer.concat([unread, value]);
    }
  }

  // Firefox speaks first.
  await read();
  let id = 0;
  /** One command at a time. */
  return async (command: string, parameters = {}) => {
    const message = JSON.stringify([0, ++id, command, parameters]);
    socket.write(`${Buffer.byteLength(message)}:${message}`);
    const [, , error, result] = await read();
    if (error) throw new Error(`${command}: ${error.error} ${error.message}`);
    return result?.value;
  };
}
