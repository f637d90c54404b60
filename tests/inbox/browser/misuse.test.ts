// A slow network, second clicks, and tabs that others have overtaken.
import { expect, test } from 'vitest';
import { serveInbox } from '../support.ts';
import { partsOf, inboxWith, leadFrom } from './support.ts';

const two = () => [leadFrom('Ann', 'An audit'), leadFrom('Bob', 'A scan')];

test('a late reply replaces neither a later search nor a later lead', async () => {
  const { page, ids, search, row, region, heading, listed, holdReplies } = await inboxWith(two());
  const slow = new RegExp(`api/(leads\\?search=audit|lead\\?id=${ids[0]})`);
  const release = await holdReplies(slow);
  await row('Ann').click();
  await row('Bob').click();
  await Promise.all([page.waitForRequest(/search=audit/), search.fill('audit')]);
  await search.fill('scan');
  await listed('Bob');
  await heading('Bob').waitFor();
  const late = [`id=${ids[0]}`, 'search=audit'].map((query) =>
    page.waitForEvent('requestfinished', (request) => request.url().endsWith(query)),
  );
  release();
  await Promise.all(late);
  await page.evaluate(() => new Promise((resolve) => requestIdleCallback(resolve)));
  await listed('Bob');
  expect(await region('Answers').innerText()).toContain('A scan');
});

test('second clicks add one note, and the last state that was clicked holds', async () => {
  const { page, inbox, ids, row, note, button, radio, says, holdReplies } = await inboxWith(two());
  const release = await holdReplies(/api\/(note|state)/);
  await row('Ann').click();
  await note.fill('x'.repeat(5001));
  await says('Shorten this by 1 character.');
  await note.fill('Called her.');
  await button('Add note').dblclick();
  await row('Bob').click();
  await page.goBack();
  await note.press('Control+Enter');
  await radio('Spam').click();
  await radio('Handled').dblclick();
  await expect.poll(() => radio('Handled').isChecked()).toBe(true);
  release();
  await says('Marked as handled.');
  expect(await note.inputValue()).toBe('');
  expect(await (await inbox.client()).json(`api/lead?id=${ids[0]}`)).toMatchObject({
    state: 'handled',
    notes: [{ text: 'Called her.' }],
  });
});

test('a colleague’s changes show, and a lead that they erase leaves the screen', async () => {
  const { page, inbox, ids, row, radio, listed, says } = await inboxWith(two());
  await row('Ann').click();
  const colleague = await inbox.client();
  await colleague.post('api/state', { id: ids[0], state: 'handled' });
  await expect.poll(() => radio('Handled').isChecked()).toBe(true);
  await colleague.post('api/erase', { ids: [ids[0]] });
  await says('This lead is not here');
  await listed('Bob');
  expect(await page.content()).not.toContain('ann@example.com');
});

test('a lost server is said, a note is kept, and the page catches up by itself', async () => {
  const { page, save, row, note, button, region, listed, says } = await inboxWith(two());
  const alerts = page.getByRole('alert');
  await row('Ann').click();
  await note.fill('Call back.');
  await page.route(/api\//, (route) =>
    route.fulfill({ status: 502, contentType: 'text/html', body: '<h1>Bad Gateway</h1>' }),
  );
  // Makes the page connect again, as it does on coming to the front.
  await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  await says('The inbox cannot be reached. What you see may be out of date.');
  await button('Add note').click();
  await says('Adding a note to the lead from Ann may have failed.');
  await save(leadFrom('Cem'));
  await page.unrouteAll();
  await listed('Cem', 'Bob', 'Ann');
  await button('Add note').click();
  expect(await region('Notes').getByRole('listitem').innerText()).toContain('Call back.');
  await expect.poll(() => alerts.count()).toBe(0);
});

test('an inbox that is restarted asks to sign in again', async () => {
  const { place, inbox, listed, says } = await inboxWith(two());
  await listed('Bob', 'Ann');
  await inbox.stop();
  await says('The inbox cannot be reached.');
  await serveInbox(place, Number(new URL(inbox.origin).port));
  await says('Your session has ended');
});

test('signing out takes the leads off an old tab, which hands back its unsent note', async () => {
  const { page, url, row, note, button, heading } = await inboxWith(two());
  await row('Ann').click();
  await note.fill('Half a note');
  const second = await page.context().newPage();
  const other = partsOf(second);
  await second.goto(url);
  await other.button(/^Account/).click();
  await Promise.all([second.waitForEvent('load'), other.menuitem('Sign out').click()]);
  expect(await second.content()).not.toContain('Bob');

  await heading('Your session has ended').waitFor();
  expect(await page.getByRole('blockquote').innerText()).toBe('Half a note');
  expect(await page.content()).not.toContain('Bob');
  await Promise.all([page.waitForEvent('load'), button('Sign in again').click()]);
  expect(await page.locator('body').innerText()).toMatch(/sign.in/i);
});
