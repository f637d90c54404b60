import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { axeViolations } from '../../support/browser.ts';
import { fieldsOn, unfold } from './support.ts';

const home = '    - { label: Home, href: / }\n';
const contact = '    # Most people come for this.\n    - { label: Contact, href: /contact }\n';
const settings = `name: Fernhill
theme:
  colors:
    accent: "#06756b"
header:
  menu:
${home}${contact}redirects:
  /old.html: /contact
`;
const name = '  name: { type: text, label: Name }\n';
const topic =
  '  # Sorts the post.\n  topic: { type: select, label: Topic, options: [Ponds, Other] }\n';
const form = `endpoint: /api/ask
fields:
${name}${topic}  detail: { type: text, label: Detail, showWhen: { topic: Other } }
`;
const stay = `endpoint: /api/stay
fields:
  day: { type: date, label: Day }
  at: { type: time, label: Hour }
${name}`;
const table = (columns: string, ...rows: string[]) => `title: Hedges
blocks:
  - type: table
    columns: [${columns}]
    rows:
${rows.map((row) => `      - [${row}]\n`).join('')}`;
const placed = 'title: Ask\nblocks:\n  - { type: form, form: ask }\n';

const open = fieldsOn({
  '_site.yaml': settings,
  '_forms/ask.yaml': form,
  '_forms/more.yaml': form.replace('ask', 'more'),
  '_forms/stay.yaml': stay,
  'table.yaml': table('Plant, Soil', 'Yew, Any'),
  'ask.yaml': placed,
});

test('a menu is reordered with its comments, added to and taken from', async () => {
  const { page, button, option, command, save } = await open('_site.yaml', { section: 'menus' });
  await command('Actions for Contact', 'Move up');
  expect(await save()).toBe(settings.replace(home + contact, contact + home));
  await button('Actions for Contact').and(page.locator(':focus')).waitFor();

  const rows = page.getByRole('group', { name: 'Menu' }).getByRole('listitem');
  await rows.first().locator('[draggable]').dragTo(rows.last());
  expect(await save()).toBe(settings);

  await button('Add link').first().press('Enter');
  await page.locator('textarea:focus').waitFor();
  await page.keyboard.type('Services');
  await page.keyboard.press('Tab');
  await page.keyboard.type('servi');
  await option(/\/services$/).click();
  expect(await save()).toContain(`${contact}    - { label: Services, href: /services }\n`);
  expect(await axeViolations(page)).toEqual([]);

  await command('Actions for Services', 'Remove');
  await button('Add link').and(page.locator(':focus')).waitFor();
  expect(await save()).toBe(settings);
});

test('a part of the settings comes with its first value, and goes with its last', async () => {
  const { page, button, textbox, checkbox, command, save } = await open('_site.yaml', {
    section: 'footer',
  });
  await button('Add column').press('Enter');
  expect(await save()).toMatch(/^footer:\n {2}groups:\n {4}- title: New column\n/m);
  await command('Actions for New column', 'Remove');
  expect(await save()).toBe(settings);

  await textbox('Copyright').fill('Fernhill Ltd');
  expect(await save()).toBe(`${settings}footer:\n  copyright: Fernhill Ltd\n`);
  await checkbox('Show the footer').press('Space');
  await page.getByRole('dialog', { name: 'Remove the footer?' }).waitFor();
  await button('Remove').press('Enter');
  expect(await save()).toBe(`${settings}footer: false\n`);
  await checkbox('Show the footer').press('Space');
  expect(await save()).toBe(settings);
});

test('colours are picked or typed, and fonts are offered', async () => {
  const { page, button, textbox, combobox, option, save } = await open('_site.yaml', {
    section: 'theme',
  });
  await page.getByLabel('Pick a colour for Accent', { exact: true }).fill('#112233');
  expect(await save()).toBe(settings.replace('06756b', '112233'));
  await textbox('Accent').fill('06756b');
  await button(/^Fonts/).press('Enter');
  await combobox('Heading').press('ArrowDown');
  await option('fraunces').click();
  expect(await save()).toMatch(/"#06756b"\n {2}fonts:[\s{]+heading: fraunces\b/);
  expect(await axeViolations(page)).toEqual([]);
  await combobox('Heading').clear();
  expect(await save()).toBe(settings);
});

test('a redirect is renamed, but not to a name that its schema refuses', async () => {
  const { page, textbox, command, save } = await open('_site.yaml', { section: 'more' });
  await command('Actions for /old.html', 'Rename');
  await textbox('Name').fill('older');
  await page.keyboard.press('Enter');
  await page.getByRole('dialog').getByText('a slash first').waitFor();
  expect(await axeViolations(page)).toEqual([]);
  await textbox('Name').fill('/older');
  await page.keyboard.press('Enter');
  expect(await save()).toBe(settings.replace('/old.html', '/older'));
});

test("a form's fields are moved, renamed with what names them, and added", async () => {
  const { page, button, textbox, combobox, command, save } = await open('_forms/ask.yaml', {});
  await command('Actions for Topic', 'Move up');
  await command('Actions for Topic', 'Rename');
  await textbox('Name').fill('subject');
  await page.keyboard.press('Enter');
  const changed = form.replace(name + topic, topic + name).replaceAll('topic:', 'subject:');
  expect(await save()).toBe(changed);

  await button('Add field').press('Enter');
  await page.keyboard.type('Your e-mail');
  await combobox('Kind of answer').selectOption('email');
  await button('Add').press('Enter');
  const saved = await save();
  expect(saved.slice(0, changed.length)).toBe(changed);
  expect(parse(saved.slice(changed.length))).toEqual({
    yourEmail: { type: 'email', label: 'Your e-mail' },
  });
});

test("a form's field offers the keys of its type, and a choice may change its kind", async () => {
  const { page, panel, button, textbox, combobox, checkbox, command, save } = await open(
    '_forms/more.yaml',
    {},
  );
  await button('Name Short text').press('Enter');
  await button('More options').first().press('Enter');
  const offered = () => Promise.all([textbox('Most characters').count(), checkbox('pdf').count()]);
  expect(await offered()).toEqual([1, 0]);
  await combobox('Type').selectOption('file');
  expect(await offered()).toEqual([0, 1]);
  await checkbox('pdf').press('Space');
  await checkbox('png').press('Space');
  expect(await save()).toContain('name: { type: file, label: Name, accept: [pdf, png] }');

  await button(/^Topic/).press('Enter');
  await command('Change the kind of Option 1', 'Label and value');
  expect(await save()).toContain('options: [{ label: Ponds, value: Ponds }, Other]');
  await unfold(page);
  expect(await panel.getByRole('combobox', { name: 'topic' }).inputValue()).toBe('Other');
  expect(await axeViolations(page)).toEqual([]);
});

test('a form gets steps, and limits for a day and a time, with no error on the way', async () => {
  const file = '_forms/stay.yaml';
  const { page, editor, button, textbox, combobox, save } = await open(file, {});
  await button('Day Date').press('Enter');
  await combobox('Earliest day').selectOption('Days from today');
  await textbox('Earliest day Days from today').pressSequentially('14');
  await combobox('Latest day').selectOption('A fixed day');
  await textbox('Latest day Date').fill('2090-12-31');
  await button('Hour Time').press('Enter');
  await textbox('Earliest time').fill('09:30');

  for (const title of ['When', 'Who']) {
    await button('Add step').press('Enter');
    await textbox('Title').and(page.locator(':focus')).fill(title);
  }
  await button('Add a field to this step').last().press('Enter');
  await combobox('Field').selectOption('Hour');
  await button('Add').press('Enter');
  const { fields, steps } = parse(await save());
  expect([fields.day, fields.at]).toMatchObject([
    { min: 'today+14', max: '2090-12-31' },
    { min: '09:30' },
  ]);
  expect(steps).toEqual([
    { title: 'When', fields: ['day'] },
    { title: 'Who', fields: ['name', 'at'] },
  ]);
  const { diagnostics } = await editor.document(file);
  expect(diagnostics.filter(({ severity }) => severity === 'error')).toEqual([]);
  expect(await axeViolations(page)).toEqual([]);
});

test("a table's cells follow its columns", async () => {
  const { page, button, textbox, command, save } = await open('table.yaml');
  await command('Actions for Column 2', 'Move up');
  await button('Add column').press('Enter');
  await textbox('Column 3').fill('Height');
  await button('Add row').press('Enter');
  await textbox('Soil').and(page.locator(':focus')).waitFor();
  await page.keyboard.type('Wet');
  expect((await save()).replaceAll("'", '"')).toBe(
    table('Soil, Plant, Height', 'Any, Yew, ""', 'Wet, "", ""'),
  );
  expect(await axeViolations(page)).toEqual([]);
});

test('a form is picked by name', async () => {
  const { combobox, save } = await open('ask.yaml');
  await combobox('Form').press('n');
  expect(await save()).toBe(placed.replace('form: ask', 'form: newsletter'));
});
