// Between the visitor's first move and the arrival of a form's code.
import { beforeAll, expect, test } from 'vitest';
import { page as pageOf } from '../../dev/support.ts';
import { liveForm, newTab, phone, visit } from '../../support/browser.ts';
import { tempSite } from '../../support/folders.ts';
import { buildAndServe } from '../../support/sites.ts';
import { advance, recordRequests, stopClock } from '../site/support/tabs.ts';
import { hold, leadWith } from './support.ts';

let server;
beforeAll(async () => {
  const form = {
    endpoint: '/api/order',
    consent: { label: 'I agree.' },
    labels: { submit: 'Order', needsConsent: 'Please agree first' },
    submitIcon: 'arrow-right',
    fields: {
      name: { type: 'text', label: 'Name', required: true },
      deliver: { type: 'checkbox', label: 'Deliver' },
      street: { type: 'text', label: 'Street', required: true, showWhen: { deliver: true } },
      shop: { type: 'text', label: 'Shop', showWhen: { deliver: false } },
    },
  };
  const home = pageOf('Home', { type: 'form', form: 'order' });
  server = await buildAndServe(tempSite({ '_forms/order.yaml': form, 'index.yaml': home }));
});

async function open(options = {}) {
  const tab = await newTab({ reducedMotion: 'reduce', ...options });
  const scripts = recordRequests(tab.page, 'script');
  await visit(tab.page, server.url);
  return { ...tab, scripts, form: tab.page.locator('#_form1') };
}

test('a form in view waits, and looks the same to the pixel once it is live', async () => {
  const { page, form, scripts } = await open();
  await page.evaluate(() => document.fonts.ready);
  const before = await form.screenshot();
  expect(await form.innerText()).toMatch(/Shop.*Please agree first$/s);
  expect(scripts.filter((path) => path.includes('/mount-'))).toEqual([]);
  await liveForm(page);
  expect((await form.screenshot()).equals(before)).toBe(true);
});

test.for([
  ['pointed at', {}, (field) => field.hover()],
  ['focused', {}, (field) => field.focus()],
  ['touched', phone, (field) => field.tap()],
  ['filled in by the browser', {}, (field) => field.dispatchEvent('change')],
])('it wakes when it is %s', async ([, options, act]) => {
  const { form } = await open(options);
  await act(form.getByLabel('Name'));
  await expect.poll(() => form.locator('[data-live]').count()).toBe(1);
});

test('on a slow network, what is typed, ticked and submitted meanwhile is sent once', async () => {
  const { page, form, errors } = await open();
  const release = await hold(page, '**/mount-*.js');
  const documents = recordRequests(page, 'document');
  await form.getByLabel('Name').pressSequentially('Slow');
  await form.getByLabel('I agree.').check();
  await form.getByRole('button', { name: 'Order' }).click();
  await form.getByLabel('Name').press('Enter');
  expect(await page.locator('html[data-loading]').count()).toBe(1);
  release();
  await form.locator('[data-outcome=success]:visible').waitFor();
  expect(await leadWith(server, 'Slow')).toHaveLength(1);
  expect([documents, errors]).toEqual([[], []]);
});

test('an early submit is judged by the conditions that its answers meet', async () => {
  const { page, form } = await open();
  const release = await hold(page, '**/mount-*.js');
  await form.getByLabel('Name').fill('Early');
  await form.getByLabel('Deliver').check();
  await form.getByLabel('I agree.').check();
  await form.getByRole('button', { name: 'Order' }).click();
  release();
  await form.locator('[name=street][aria-invalid]:focus').waitFor();
  expect(await form.getByLabel('Shop').isVisible()).toBe(false);
});

test('a submit whose code never comes goes as a plain post', async () => {
  const { page, form } = await open();
  await page.route('**/mount-*.js', () => {});
  await stopClock(page);
  await form.getByLabel('Name').fill('Patient');
  await form.getByLabel('I agree.').check();
  await form.getByRole('button', { name: 'Order' }).click();
  await advance(page, 8000).catch(() => {});
  await expect.poll(() => leadWith(server, 'Patient')).toHaveLength(1);
});
