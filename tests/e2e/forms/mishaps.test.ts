// What networks, browsers and hurried visitors do to a form.
import { beforeAll, describe, expect, test } from 'vitest';
import { liveForm, pointAt, visit } from '../../support/browser.ts';
import { quoin } from '../../support/command.ts';
import {
  button,
  consentBox,
  control,
  expectErrors,
  expectText,
  failOnce,
  fill,
  firstForm,
  fixture,
  focused,
  held,
  hold,
  leadWith,
  openForm,
  outcome,
  pdf,
  serveSite,
  watchedTab,
} from './support.ts';

let server;
beforeAll(async () => {
  server = await serveSite(fixture);
});

const failure = 'Something went wrong. Please try again later.';
const pageScript = '**/client-*.js';
const formScript = '**/mount-*.js';

async function answer(form, name) {
  await fill(form, { topic: 'Other', channels: ['Phone'], brief: pdf() });
  await consentBox(form).check();
  await fill(form, { name });
}

async function readyToSend(name) {
  const tab = await openForm(`${server.url}/conditions`);
  await answer(tab.form, name);
  await fill(tab.form, { detail: 'Training' });
  return tab;
}

async function expectStored(form, name) {
  await outcome(form, 'success').waitFor();
  expect(await leadWith(server, name)).toMatchObject([
    {
      fields: { name, topic: 'Other', detail: 'Training', channels: ['Phone'] },
      files: [{ name: 'cv.pdf' }],
    },
  ]);
}

/** As Chrome's translator does it: each text is replaced by elements with other words. */
const translate = (page) =>
  page.evaluate(() => {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const texts = [];
    while (walker.nextNode()) texts.push(walker.currentNode);
    for (const text of texts) {
      if (text.parentElement.closest('script, textarea, font') || !text.data.trim()) continue;
      const font = document.createElement('font');
      font.textContent = text.data.toUpperCase();
      text.replaceWith(font);
    }
  });

describe('before the script arrives', () => {
  test.for([
    ["the page's", pageScript, false],
    ["the form's", formScript, false],
    ["a translated page's", pageScript, true],
    ["a translated form's", formScript, true],
  ])('%s, answers and the focus are kept', async ([name, script, translated]) => {
    const { page, errors, posts } = await watchedTab();
    const release = await hold(page, script);
    await page.goto(`${server.url}/conditions`, { waitUntil: 'commit' });
    if (script === formScript) await page.locator('html[data-hydrated]').waitFor();
    const form = firstForm(page);
    await answer(form, name);
    if (translated) await translate(page);
    release();
    await form.locator('[data-live]').waitFor();
    expect(await focused(page)).toBe('name');
    await fill(form, { detail: 'Training' });
    await button(form).click();
    await expectStored(form, name);
    expect(posts.map((post) => post.resourceType())).toEqual(['fetch']);
    // React reports that it had to make a translated page anew.
    expect(errors.filter((error) => !(translated && error.includes('#418')))).toEqual([]);
  });

  test('a form is sent as plain HTML, and its message outlasts hydration', async () => {
    const { page } = await watchedTab();
    const release = await hold(page, formScript);
    await visit(page, `${server.url}/conditions`);
    const form = firstForm(page);
    await fill(form, { name: 'Quick', topic: 'Audit' });
    await consentBox(form).check();
    await button(form).click();
    await page.waitForURL('**/conditions#*');
    release();
    await liveForm(page);
    await expectText(outcome(form, 'success'), 'Thank you. We have received your message.');
  });

  test('if it never does, conditional fields show and the form posts', async () => {
    const { page } = await watchedTab();
    await page.route(formScript, (route) => route.abort());
    await visit(page, `${server.url}/conditions`);
    const form = firstForm(page);
    await answer(form, 'Cut off');
    await expect.poll(() => control(form, 'detail').isVisible()).toBe(true);
    await fill(form, { detail: 'Training' });
    await button(form).click();
    await expectStored(form, 'Cut off');
  });
});

test('a page translated once it is live goes through every state', async () => {
  const { page, form, errors } = await openForm(`${server.url}/conditions`);
  await translate(page);
  await answer(form, 'Translated');
  await button(form).click();
  await expectErrors(form, { detail: 'Fill in this field.' });
  await translate(page);
  await fill(form, { detail: 'Training' });
  await failOnce(page);
  await button(form).click();
  await outcome(form, 'failure').waitFor();
  await translate(page);
  await button(form).click();
  await expectStored(form, 'Translated');
  expect(errors.filter((error) => !error.includes('503'))).toEqual([]);
});

describe('a double click', () => {
  test('on a slow server posts once', async () => {
    const { page, form, posts } = await readyToSend('Slow');
    const release = await hold(page, '**/api/*');
    await button(form).dblclick();
    await page.keyboard.press('Enter');
    release();
    await expectStored(form, 'Slow');
    expect(posts).toHaveLength(1);
  });

  test('on a quick server leaves the success message', async () => {
    const { page, form, alerts } = await readyToSend('Rapid');
    await button(form).click();
    await outcome(form, 'success').waitFor();
    await button(form).hover();
    await page.mouse.down({ clickCount: 2 });
    await page.mouse.up({ clickCount: 2 });
    expect(await outcome(form, 'success').count()).toBe(1);
    expect(alerts).toEqual([]);
  });
});

test('a request that hangs times out with the answers kept, and a retry works', async () => {
  const { page, form, posts } = await readyToSend('Hanging');
  const typed = await held(form);
  await page.clock.install();
  await page.route('**/api/*', () => {}, { times: 1 });
  await button(form).click();
  await expect.poll(() => posts.length).toBe(1);
  await page.clock.fastForward(21_000);
  await expectText(outcome(form, 'failure'), failure);
  expect(await held(form)).toEqual(typed);
  await button(form).click();
  await expectStored(form, 'Hanging');
});

describe('the spam trap', () => {
  test('is out of reach of autofill, which needs a field that can take the focus', async () => {
    const { page, form } = await openForm(`${server.url}/conditions`);
    await control(form, 'name').focus();
    await control(form, '_trap').evaluate((trap) => trap.focus());
    expect(await focused(page)).toBe('name');
    expect(await control(form, '_trap').getAttribute('autocomplete')).toBe('off');
  });

  test('holds a post back until it is released', async () => {
    const { form } = await readyToSend('Robot');
    await control(form, '_trap').evaluate((trap) => (trap.value = 'offer'));
    await button(form).click();
    await outcome(form, 'success').waitFor();
    expect(await leadWith(server, 'Robot')).toEqual([]);
    const leads = (...args) => quoin(['leads', ...args, '--data', server.data]);
    const [{ id }] = JSON.parse((await leads('list', '--quarantined', '--format', 'json')).stdout);
    await leads('release', id);
    await expectStored(form, 'Robot');
  });
});

describe('between pages', () => {
  const leave = async (page) => {
    await page.getByRole('link', { name: 'the list' }).click();
    await page.getByRole('link', { name: 'Types' }).waitFor();
  };

  test('a form reached by a link works, with no new page load', async () => {
    const { page, errors } = await watchedTab();
    await visit(page, server.url);
    await page.evaluate(() => (window.sameDocument = true));
    await (await pointAt(page.getByRole('link', { name: 'Conditions' }))).click();
    const form = await liveForm(page);
    await answer(form, 'Linked');
    await fill(form, { detail: 'Training' });
    await button(form).click();
    await expectStored(form, 'Linked');
    expect(await page.evaluate('window.sameDocument')).toBe(true);
    expect(errors).toEqual([]);
  });

  test('Back finds the answers, which no other form takes, until they are sent', async () => {
    const { page, form, errors } = await readyToSend('Returning');
    const typed = await held(form);
    await leave(page);
    await page.getByRole('link', { name: 'Types' }).click();
    expect((await held(await liveForm(page))).name).toBe('');
    await page.evaluate(() => history.go(-2));
    await control(form, 'detail').waitFor();
    expect(await held(form)).toEqual(typed);
    await button(form).click();
    await expectStored(form, 'Returning');

    await leave(page);
    await page.goBack();
    expect((await held(await liveForm(page))).name).toBe('');
    expect(errors).toEqual([]);
  });

  test('a visitor who has left hears of a failure, and can go back to try again', async () => {
    const { page, form, alerts } = await readyToSend('Gone');
    await failOnce(page);
    const release = await hold(page, '**/api/*');
    await button(form).click();
    await leave(page);
    release();
    await expect.poll(() => alerts).toEqual([failure]);
    await page.goBack();
    await button(await liveForm(page)).click();
    await expectStored(form, 'Gone');
  });
});
