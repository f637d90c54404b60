import { join } from 'node:path';
import { expect } from 'vitest';
import { liveForm, newTab, visit } from '../../support/browser.ts';
import { serve } from '../../support/command.ts';
import { repository } from '../../support/folders.ts';
import { buildSite } from '../../support/sites.ts';

export const fixture = join(repository, 'tests/sites/forms');

/** Builds and serves a site. Its `url` has no closing slash, so that a route can follow. */
export async function serveSite(site) {
  const server = await serve(await buildSite(site));
  return { ...server, url: new URL(server.url).origin };
}

export const pdf = (size = 100, more = {}) => ({
  name: 'cv.pdf',
  mimeType: 'application/pdf',
  buffer: Buffer.from('%PDF-1.7\n'.padEnd(size)),
  ...more,
});
export const notPdf = pdf(0, { buffer: Buffer.from('Only text.') });

/** A tab that records its posts and its alerts. */
export async function watchedTab(options = {}) {
  const { page, errors } = await newTab(options);
  const posts = [];
  const alerts = [];
  page.on('request', (request) => request.method() === 'POST' && posts.push(request));
  page.on('dialog', (dialog) => {
    alerts.push(dialog.message());
    void dialog.dismiss();
  });
  return { page, errors, posts, alerts };
}

export async function openForm(url, options = {}) {
  const tab = await watchedTab(options);
  await visit(tab.page, url);
  return { ...tab, form: await liveForm(tab.page) };
}

export const firstForm = (page) => page.locator('[id^=_form]:has(form):visible').first();
export const control = (form, name) => form.locator(`[name="${name}"]`);
export const button = (form) => form.locator('[type=submit]');
export const consentBox = (form) => form.locator('[id$=-consent]');
export const outcome = (form, on) => form.locator(`[data-outcome=${on}]:visible`);

/** Playwright takes `aria-disabled` for disabled, though a visitor can press the button. */
export async function press(form) {
  await button(form).focus();
  await button(form).press('Enter');
}

/** Answers as a visitor would, by field name. A list ticks those boxes, and unticks the others. */
export async function fill(form, answers) {
  for (const [name, answer] of Object.entries(answers)) {
    const controls = control(form, name);
    const type = await controls.first().evaluate((element) => element.type);
    if (type === 'file') await controls.setInputFiles(answer);
    else if (type === 'select-one') await controls.selectOption(answer);
    else if (type === 'radio')
      await controls.and(form.locator(`[value=${JSON.stringify(answer)}]`)).check();
    else if (Array.isArray(answer))
      for (const box of await controls.all())
        await box.setChecked(answer.includes(await box.inputValue()));
    else if (type === 'checkbox') await controls.setChecked(answer);
    else await controls.fill(String(answer));
  }
}

/** What the controls hold, by name. Unticked boxes are absent, and a file is its name. */
export const held = (form) =>
  form.locator('form').evaluate((element) => {
    const data = new FormData(element);
    const names = [...element.querySelectorAll('[data-field] [name]')].map(({ name }) => name);
    const textOf = (name) => data.getAll(name).map((value) => value.name ?? value);
    return Object.fromEntries(
      names.filter((name) => data.has(name)).map((name) => [name, textOf(name).join()]),
    );
  });

/** The error that a screen reader finds at each wrong field. */
export const fieldErrors = (form) =>
  form
    .locator('[aria-invalid]')
    .evaluateAll((controls) =>
      Object.fromEntries(
        controls.map(({ name, ariaDescribedByElements }) => [
          name,
          ariaDescribedByElements.at(-1).textContent,
        ]),
      ),
    );

export const expectErrors = (form, errors) => expect.poll(() => fieldErrors(form)).toEqual(errors);
export const expectText = (locator, ...texts) =>
  expect.poll(() => locator.allInnerTexts()).toEqual(texts);
export const focused = (page) =>
  page.evaluate(() => document.activeElement.name || document.activeElement.textContent);

/** Keeps matching requests waiting, until the function that this returns is called. */
export async function hold(page, pattern) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route(pattern, async (route) => {
    await released;
    await route.fallback();
  });
  return release;
}

export const failOnce = (page) =>
  page.route('**/api/*', (route) => route.fulfill({ status: 503 }), { times: 1 });

export const leadWith = async (server, value) =>
  (await server.leads()).filter(({ fields }) => Object.values(fields).includes(value));
