// Playwright drives only its own builds of Firefox and WebKit. These drive Debian's, with real input.
import { spawn } from 'node:child_process';
import { onTestFinished, vi } from 'vitest';
import { freePort } from '../../scripts/free-port.js';

export async function firefox() {
  const { launch } = await import('puppeteer-core');
  const browser = await launch({
    browser: 'firefox',
    executablePath: process.env.QUOIN_FIREFOX,
    defaultViewport: { width: 1400, height: 900 },
    extraPrefsFirefox: { 'media.autoplay.default': 1 },
  });
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  return {
    open: (url) => page.goto(url),
    evaluate: (expression) => page.evaluate(expression),
    hover: (selector) => page.hover(selector),
    click: (selector) => page.click(selector),
    type: (selector, text) => page.type(selector, text),
    upload: async (selector, file) => (await page.$(selector)).uploadFile(file),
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

  const find = (selector) => call(`${session}/element`, { using: 'css selector', value: selector });
  const on = async (selector, action, body = {}) =>
    call(`${session}/element/${Object.values(await find(selector)).join()}/${action}`, body);
  const type = (selector, text) => on(selector, 'value', { text });
  return {
    open: (url) => call(`${session}/url`, { url }),
    evaluate: (expression) =>
      call(`${session}/execute/sync`, { script: `return ${expression}`, args: [] }),
    hover: async (selector) => {
      const move = { type: 'pointerMove', origin: await find(selector), x: 0, y: 0 };
      await call(`${session}/actions`, {
        actions: [{ type: 'pointer', id: 'mouse', actions: [move] }],
      });
    },
    click: (selector) => on(selector, 'click'),
    type,
    upload: type,
  };
}
