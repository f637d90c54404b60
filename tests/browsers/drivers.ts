// Playwright drives only its own builds of Firefox and WebKit. These drive Debian's, with real input.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { onTestFinished, vi } from 'vitest';
import { freePort } from '../../scripts/free-port.js';
import { tempFolder } from '../support/folders.ts';
import { marionette } from './marionette.ts';

const query = (selector) => ({ using: 'css selector', value: selector });
const script = (expression) => ({ script: `return ${expression}`, args: [] });
const idOf = (element) => Object.values(element).join();
const moveTo = (origin) => ({
  actions: [
    { type: 'pointer', id: 'mouse', actions: [{ type: 'pointerMove', origin, x: 0, y: 0 }] },
  ],
});

export async function firefox() {
  const port = await freePort();
  const profile = tempFolder({
    'user.js': `user_pref("marionette.port", ${port});\nuser_pref("media.autoplay.default", 1);\n`,
  });
  const flags = ['--headless', '--marionette', '--no-remote', '--profile', profile];
  const browser = spawn(process.env.QUOIN_FIREFOX, flags, {
    stdio: 'ignore',
    env: { ...process.env, MOZ_HEADLESS_WIDTH: '1440', MOZ_HEADLESS_HEIGHT: '1000' },
  });
  const exited = once(browser, 'exit');
  onTestFinished(async () => {
    browser.kill();
    await exited;
  });
  const send = await vi.waitFor(() => marionette(port), 60_000);
  const call = (command, parameters) => send(`WebDriver:${command}`, parameters);
  await call('NewSession', {});
  await call('SetWindowRect', { width: 1400, height: 985 });

  const find = (selector) => call('FindElement', query(selector));
  const on = async (selector, command, parameters = {}) =>
    call(command, { id: idOf(await find(selector)), ...parameters });
  const type = (selector, text) => on(selector, 'ElementSendKeys', { text });
  return {
    open: (url) => call('Navigate', { url }),
    evaluate: (expression) => call('ExecuteScript', script(expression)),
    hover: async (selector) => call('PerformActions', moveTo(await find(selector))),
    click: (selector) => on(selector, 'ElementClick'),
    type,
    upload: type,
  };
}

export async function webkit() {
  const port = await freePort();
  const driver = spawn('WebKitWebDriver', [`--port=${port}`], { stdio: 'ignore' });
  async function call(path, body, method = 'POST') {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, {
      method,
      body: body && JSON.stringify(body),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error} ${value.message}`);
    return value;
  }
  let session;
  onTestFinished(async () => {
    if (session) await call(session, undefined, 'DELETE').catch(() => {});
    driver.kill();
  });
  await vi.waitFor(() => call('/status', undefined, 'GET'), 15_000);
  // Left to itself, this browser plays no video, however silent.
  const options = { args: ['--automation', '--autoplay-policy=allow-without-sound'] };
  const { sessionId } = await call('/session', {
    capabilities: { alwaysMatch: { 'webkitgtk:browserOptions': options } },
  });
  session = `/session/${sessionId}`;
  await call(`${session}/window/rect`, { width: 1400, height: 950 });

  const find = (selector) => call(`${session}/element`, query(selector));
  const on = async (selector, action, body = {}) =>
    call(`${session}/element/${idOf(await find(selector))}/${action}`, body);
  const type = (selector, text) => on(selector, 'value', { text });
  return {
    open: (url) => call(`${session}/url`, { url }),
    evaluate: (expression) => call(`${session}/execute/sync`, script(expression)),
    hover: async (selector) => call(`${session}/actions`, moveTo(await find(selector))),
    click: (selector) => on(selector, 'click'),
    type,
    upload: type,
  };
}
