import { join } from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import { payload } from '../../../engine/forms/answers.ts';
import { envelope } from '../../../engine/model/form.ts';
import { dataId } from '../../../engine/model/page.ts';
import { axeViolations, noScript } from '../../support/browser.ts';
import { tempFolder } from '../../support/folders.ts';
import { serveConsultancy } from '../../support/sites.ts';
import {
  button,
  consentBox,
  control,
  expectErrors,
  expectText,
  failOnce,
  fill,
  firstForm,
  focused,
  held,
  hold,
  leadWith,
  notPdf,
  openForm,
  outcome,
  pdf,
  press,
  watchedTab,
} from './support.ts';

let server;
beforeAll(async () => {
  server = await serveConsultancy();
});

const failure = 'Something went wrong. Please try again later.';
const mustAgree = 'You must agree to the GTIS Privacy Policy.';
const quoted = "Quote request submitted successfully! We'll contact you shortly.";
const tenDigits = 'Please enter a 10-digit phone number';
const enquiry = (FullName) => ({
  OrganizationName: 'Acme Bank',
  FullName,
  phone: '9876543210',
  email: 'zoe@example.com',
  message: 'Two data centres.\nOne cloud.',
});

async function readyToSend(path, answers) {
  const tab = await openForm(server.origin + path);
  await fill(tab.form, answers);
  await consentBox(tab.form).check();
  return tab;
}

const service = (path, name, more = {}) => ({ path, fixed: { service: name }, ...more });
const panel = (path) => ({
  path,
  extra: { service: 'Cert-In' },
  unticked: 'Please accept privacy policy',
  submit: 'Send Quote Request',
});
const forms = [
  service('/enterprise-risk-management', 'Enterprise Risk Management'),
  service('/firewall-review', 'Firewall Review'),
  service('/threat-management', 'Threat Management', { style: 'inline' }),
  service('/cyber-risk-assessment', 'Cyber Risk Assessment'),
  service('/siem-cloud-on-premise', 'SIEM', {
    style: 'inline',
    hint: 'Please enter a valid 10-digit phone number',
  }),
  service('/pci-dss', 'PCI DSS', { style: 'modal', sending: 'Submitting...', delay: 1500 }),
  service('/gdpr-assessment', 'GDPR Assessment', {
    style: 'text',
    alsoAlerts: ['Your GDPR quote request has been sent successfully!'],
  }),
  service('/iso-certification', 'ISO Certification'),
  service('/external-pentesting', 'External Penetration Testing'),
  service('/internal-pentesting', 'Internal Penetration Testing'),
  service('/iso-27001', 'ISO 27001', { style: 'toast', hint: false }),
  service('/stc-compliance', 'STC Compliance'),
  service('/compliance-as-a-service', 'Compliance as a Service'),
  service('/ciso-as-a-service', 'CISO as a Service'),
  service('/iso-27001-implementation', 'ISO 27001 Implementation'),
  panel('/'),
  panel('/#compliance-form'),
  panel('/request-quote'),
  service('/contact', 'Contact Form', {
    id: 'contact',
    extra: { company: '' },
    optional: ['company'],
    submit: 'Request a Quote',
    success: "Message sent successfully! We'll contact you shortly.",
  }),
  {
    path: '/begin',
    id: 'demo',
    endpoint: '/api/Begin',
    optional: ['message'],
    submit: 'Submit Request',
    sending: 'Submitting...',
    success: "Submitted successfully! We'll contact you shortly.",
  },
].map((form) => ({
  id: 'quote',
  endpoint: '/api/request-quote',
  style: 'alert',
  hint: tenDigits,
  optional: [],
  submit: 'Submit',
  unticked: form.submit ?? 'Submit',
  sending: 'Sending...',
  success: quoted,
  alsoAlerts: [],
  delay: 0,
  ...form,
}));

// One for each style of feedback, and the second form of a page.
const journeys = [
  '/contact',
  '/threat-management',
  '/pci-dss',
  '/gdpr-assessment',
  '/iso-27001',
  '/#compliance-form',
].map((path) => forms.find((form) => form.path === path));

const routeOf = (path) => path.replace(/#.*/, '');

/** What the page tells the browser about its form. */
async function placedForm(path) {
  const html = await (await fetch(server.origin + path)).text();
  const page = JSON.parse(new RegExp(`id="${dataId}">(.*?)</script>`).exec(html)[1]);
  expect(page.forms).toHaveLength(routeOf(path) === '/' ? 2 : 1);
  return page.forms.at(path.includes('#') ? 1 : 0);
}

/** The style that a message has on the screen, judged as a visitor would. */
const styleOf = (message) =>
  message.evaluate((element) => {
    if (element.matches(':modal')) return 'modal';
    const { position, borderTopStyle } = getComputedStyle(element);
    if (position === 'fixed') return element.getBoundingClientRect().top < 50 && 'toast';
    return borderTopStyle === 'none' ? 'text' : 'inline';
  });
const hueOf = (message) =>
  message.evaluate((element) => {
    const [red, green] = getComputedStyle(element)
      .color.match(/[\d.]+/g)
      .map(Number);
    return green > red ? 'green' : 'red';
  });

describe('each enquiry form', () => {
  test.for(forms)('$path has its fields, words and feedback', async (expected) => {
    const { path, extra, optional, hint, style, success, alsoAlerts, delay } = expected;
    const { view } = await placedForm(path);
    const field = (name) => view.fields.find((each) => each.name === name);
    const { submit, needsConsent = submit, sending } = view.labels;

    expect(Object.fromEntries(view.fields.map(({ name, required }) => [name, !required]))).toEqual(
      Object.fromEntries(
        Object.keys({ ...enquiry(''), ...extra }).map((name) => [name, optional.includes(name)]),
      ),
    );
    expect([field('phone').digits || false, field('phone').hint || false]).toEqual([
      hint && 10,
      hint,
    ]);
    expect([field('email').type, field('message').rows]).toEqual(['email', 4]);
    expect(expected).toMatchObject({ submit, unticked: needsConsent, sending });
    expect(view).toMatchObject({ delay, consent: { message: mustAgree } });
    expect(view.feedback).toEqual([
      { on: 'success', style, message: success },
      ...alsoAlerts.map((message) => ({ on: 'success', style: 'alert', message })),
      { on: 'failure', style, message: failure },
    ]);
  });

  test.for(forms)('$path has its payload, which is stored', async (expected) => {
    const { path, id, endpoint, extra, fixed } = expected;
    const { key, view, values } = await placedForm(path);
    const answers = { ...enquiry(`Ada of ${path}`), ...extra };
    const fields = payload(view.order, answers, values);
    expect([view.action, fields]).toEqual([endpoint, { ...answers, ...fixed }]);

    const response = await fetch(server.origin + view.action, {
      method: 'POST',
      headers: {
        'content-type': 'application/json',
        [envelope.variant.header]: view.variant,
        [envelope.page.header]: routeOf(path),
        [envelope.key.header]: key,
      },
      body: JSON.stringify(fields),
    });
    expect(response.status).toBe(201);
    const consent = expect.stringMatching(/privacy policy/i);
    expect(await leadWith(server, answers.FullName)).toEqual([
      expect.objectContaining({ form: id, page: routeOf(path), consent, fields }),
    ]);
  });

  test.for(journeys)('$path is blocked, fails, then is sent', async (expected) => {
    const { path, id, endpoint, fixed, extra, style, hint, success, alsoAlerts } = expected;
    const { submit, unticked, sending } = expected;
    const { page, form, posts, alerts, errors } = await openForm(server.origin + path);
    const answers = { ...enquiry(`Zoë of ${path}`), ...extra };
    const blank = Object.fromEntries(Object.keys(answers).map((name) => [name, '']));
    const look = () => Promise.all([button(form).innerText(), button(form).isEnabled()]);
    async function expectTold(on, message) {
      if (style === 'alert') return expect.poll(() => alerts.shift()).toBe(message);
      const shown = outcome(form, on);
      await shown.getByText(message, { exact: true }).waitFor();
      expect(await styleOf(shown)).toBe(style);
      if (style === 'modal') return shown.getByRole('button', { name: 'Close' }).click();
      return expect(await hueOf(shown)).toBe(on === 'success' ? 'green' : 'red');
    }

    expect(await held(form)).toEqual(blank);
    await expectText(form.locator('[data-field=phone] p'), ...(hint ? [hint] : []));
    expect(await control(form, 'message').getAttribute('rows')).toBe('4');
    await fill(form, answers);
    expect(await look()).toEqual([unticked, false]);
    await press(form);
    await expect.poll(() => alerts.shift()).toBe(mustAgree);
    expect(posts).toEqual([]);

    await consentBox(form).check();
    await expect.poll(look).toEqual([submit, true]);
    await failOnce(page);
    const release = await hold(page, '**/api/*');
    await button(form).click();
    await expect.poll(look).toEqual([sending, false]);
    release();
    await expectTold('failure', failure);
    expect(await look()).toEqual([submit, true]);
    expect(await held(form)).toEqual(answers);
    expect(errors.splice(0).filter((error) => !error.includes('503'))).toEqual([]);

    await button(form).click();
    await expectTold('success', success);
    await expect.poll(() => alerts).toEqual(alsoAlerts);
    expect(await outcome(form, 'failure').count()).toBe(0);
    expect(await held(form)).toEqual(blank);
    expect(await consentBox(form).isChecked()).toBe(false);
    expect(await look()).toEqual([unticked, false]);

    const fields = { ...answers, ...fixed };
    expect(posts.map((post) => [post.url(), post.postDataJSON()])).toEqual([
      [server.origin + endpoint, fields],
      [server.origin + endpoint, fields],
    ]);
    expect(posts[1].headers()['content-type']).toBe('application/json');
    expect(await leadWith(server, answers.FullName)).toEqual([
      expect.objectContaining({
        form: id,
        page: routeOf(path),
        consent: await form.locator('label:has([href="/privacy-policy"])').innerText(),
        fields,
      }),
    ]);
    expect(errors).toEqual([]);
  });

  const required = ['OrganizationName', 'FullName', 'phone', 'email'];
  test.for([
    ['/threat-management', [...required, 'message']],
    ['/request-quote', [...required, 'service', 'message']],
    ['/contact', [...required, 'message']],
    ['/begin', required],
  ])('%s requires its fields, and spaces are no answer', async ([path, names]) => {
    const { page, form, posts } = await readyToSend(path, { OrganizationName: '   ' });
    await button(form).click();
    const message = (name) => (name === 'service' ? 'Choose an option.' : 'Fill in this field.');
    await expectErrors(form, Object.fromEntries(names.map((name) => [name, message(name)])));
    expect(await focused(page)).toBe('OrganizationName');
    expect(posts).toEqual([]);
    expect(await axeViolations(page)).toEqual([]);
  });

  test('the quote panel offers eleven services after a blank', async () => {
    const { form } = await openForm(`${server.origin}/request-quote`);
    expect(await form.locator('option').allTextContents()).toEqual([
      '',
      'PCI DSS Compliance',
      'Cert-In',
      'GDPR Assessment',
      'PCI Approved Scanning',
      'SOC Compliance',
      'ISO Certification',
      'Web Penetration Testing',
      'VAPT (Vulnerability Assessment & Pen. Testing)',
      'Cybersecurity Audit',
      'Managed Security Services',
      'Other',
    ]);
  });
});

describe('consent', () => {
  test('ticked and then unticked blocks a click, and puts the focus on the box', async () => {
    const { form, posts, alerts } = await readyToSend('/begin', enquiry('Unticked'));
    await consentBox(form).uncheck();
    await button(form).hover();
    await button(form).click({ force: true });
    await expect.poll(() => alerts).toEqual([mustAgree]);
    await form.locator('[id$=-consent]:focus').waitFor();
    expect(posts).toEqual([]);
  });

  test('the policy opens in a new tab, and the box stays as it was', async () => {
    const { page, form } = await openForm(`${server.origin}/begin`);
    await fill(form, { FullName: 'Reader' });
    const [policy] = await Promise.all([
      page.context().waitForEvent('page'),
      form.locator('a[href="/privacy-policy"]').click(),
    ]);
    await policy.waitForURL('**/privacy-policy');
    expect(await consentBox(form).isChecked()).toBe(false);
  });
});

describe('phone numbers', () => {
  test('lose their separators, and get the hint unless ten digits are left', async () => {
    const { form, posts } = await readyToSend('/threat-management', enquiry('Phone'));
    for (const phone of ['987654321', '987654321012']) {
      await fill(form, { phone });
      await button(form).click();
      await expectErrors(form, { phone: tenDigits });
      await expectText(form.locator('[data-field=phone] p'), tenDigits);
    }
    for (const phone of ['98765 43210', '(987) 654-3210']) {
      await fill(form, { ...enquiry('Phone'), phone });
      await consentBox(form).check();
      await button(form).click();
      await expect.poll(() => consentBox(form).isChecked()).toBe(false);
    }
    expect(posts.map((post) => post.postDataJSON().phone)).toEqual(['9876543210', '9876543210']);
  });

  test('are free on /iso-27001 alone, in the browser and on the server', async () => {
    const answers = { ...enquiry('Abroad'), phone: '+44 20 7946 0000' };
    const { page, form } = await readyToSend('/iso-27001', answers);
    await button(form).click();
    await outcome(form, 'success').waitFor();
    expect(await axeViolations(page)).toEqual([]);
    expect(await leadWith(server, 'Abroad')).toMatchObject([{ fields: answers }]);

    const post = (name) =>
      page.request.post(`${server.origin}/api/request-quote`, {
        data: { ...answers, service: name },
      });
    expect((await post('ISO 27001')).status()).toBe(201);
    expect(await (await post('Threat Management')).json()).toEqual({
      errors: { phone: tenDigits },
    });
  });
});

describe('/pci-dss', () => {
  test('says that fields are empty, then leads to the first', async () => {
    const { page, form, posts } = await readyToSend('/pci-dss', { ...enquiry(''), message: ' ' });
    await button(form).click();
    await page.getByRole('dialog').getByText('Please fill out all the fields.').waitFor();
    expect(await axeViolations(page)).toEqual([]);
    await page.keyboard.press('Escape');
    await expect.poll(() => focused(page)).toBe('FullName');
    expect(posts).toEqual([]);
  });

  test('waits a second and a half before it posts', async () => {
    const { page, form, posts } = await readyToSend('/pci-dss', enquiry('Patient'));
    await page.clock.install({ time: 0 });
    await page.clock.pauseAt(3_600_000);
    await press(form);
    await expectText(button(form), 'Submitting...');
    await page.clock.runFor(1499);
    // A request of our own would come after the form's.
    await page.evaluate(() => fetch('/'));
    expect(posts).toEqual([]);
    await page.clock.runFor(1);
    await outcome(form, 'success').waitFor();
    await page.clock.resume();
    expect(await axeViolations(page)).toEqual([]);
  });
});

describe('/career-section', () => {
  const applicant = (fullName) => ({
    fullName,
    phone: '9876543210',
    email: 'zoe@example.com',
    jobRole: 'Penetration Tester',
    experience: '5+ Years',
  });
  const limit = 10 * 2 ** 20;
  // Playwright takes seconds to hand the browser this much from memory.
  const onDisk = (name, size) => join(tempFolder({ [name]: pdf(size).buffer }), name);

  test('wants a PDF of at most 10 MB, judged by its bytes', async () => {
    const { page, form, posts } = await readyToSend('/career-section', applicant('Wrong file'));
    await button(form).click();
    await expectErrors(form, { resume: 'Please upload your resume.' });
    for (const [resume, message] of [
      [notPdf, 'Only PDF files are allowed.'],
      [onDisk('cv.pdf', limit + 1), 'Choose a file of at most 10MB.'],
    ]) {
      await fill(form, { resume });
      await expectErrors(form, { resume: message });
      await fill(form, { fullName: message });
      await expectErrors(form, { resume: message });
      expect((await held(form)).resume).toBe('');
      expect(await button(form).isEnabled()).toBe(false);
    }
    expect(await axeViolations(page)).toEqual([]);
    expect(posts).toEqual([]);

    await fill(form, { fullName: 'Large file', resume: onDisk('cv', limit) });
    await expectErrors(form, {});
    await button(form).click();
    await outcome(form, 'success').waitFor();
    expect(await leadWith(server, 'Large file')).toMatchObject([
      { files: [{ field: 'resume', name: 'cv', size: limit }] },
    ]);
  });

  test('goes from editing, through a failure, to its success screen and back', async () => {
    const { page, form, posts, alerts } = await openForm(`${server.origin}/career-section`);
    const answers = applicant('Applicant');
    await form.getByText('Enter a 10-digit phone number', { exact: true }).waitFor();
    await expectText(button(form), 'Please accept privacy policy');
    await fill(form, { ...answers, resume: pdf() });
    await press(form);
    await expect.poll(() => alerts.shift()).toBe(mustAgree);
    await form.getByLabel(/contact.*application/is).check();
    await expectText(button(form), 'Submit Application');
    expect(await button(form).locator('svg').count()).toBe(1);

    await failOnce(page);
    const release = await hold(page, '**/api/*');
    await button(form).click();
    await expectText(button(form), 'Submitting...');
    release();
    await expect.poll(() => alerts).toEqual([failure]);
    expect(await held(form)).toEqual({ ...answers, resume: 'cv.pdf' });
    await page.unrouteAll();

    await page.evaluate(() => {
      const original = fetch;
      window.fetch = (url, options) => {
        if (options?.body) window.partNames = [...options.body.keys()];
        return original(url, options);
      };
    });
    await button(form).click();
    const screen = page.locator('[data-outcome=success]:visible');
    await expectText(
      screen.locator('h2, p'),
      'Application Submitted!',
      "Thank you for your interest in joining our team. We'll review your application and get back to you soon.",
    );
    expect(await focused(page)).toBe('Application Submitted!');
    expect(await page.locator('main form').isVisible()).toBe(false);
    expect(await axeViolations(page)).toEqual([]);
    expect(posts[1].url()).toBe(`${server.origin}/api/apply-career`);
    expect(posts[1].headers()['content-type']).toMatch(/^multipart\/form-data/);
    expect(await page.evaluate('partNames')).toEqual([...Object.keys(answers), 'resume']);
    expect(await leadWith(server, 'Applicant')).toMatchObject([
      { form: 'career', fields: answers, files: [{ field: 'resume', name: 'cv.pdf', size: 100 }] },
    ]);

    await screen.getByRole('button', { name: 'Submit Another Application' }).click();
    expect(Object.values(await held(form)).join('')).toBe('');
    expect(await focused(page)).toBe('fullName');
    await expectText(button(form), 'Please accept privacy policy');
  });
});

describe('without JavaScript', () => {
  test.for<[string, object, object]>([
    ['/threat-management', {}, { service: 'Threat Management' }],
    ['/#compliance-form', { service: 'Other' }, {}],
    ['/iso-27001', { phone: '+44 20 7946 0000' }, { service: 'ISO 27001' }],
  ])('%s needs consent, then shows a green box', async ([path, extra, fixed]) => {
    const { page, posts } = await watchedTab(noScript);
    await page.goto(server.origin + path);
    const form = firstForm(page);
    const answers = { ...enquiry(`Plain ${path}`), ...extra };
    await fill(form, answers);
    expect(await outcome(form, 'success').count()).toBe(0);
    await button(form).click();
    await form.locator('[id$=-consent]:focus').waitFor();
    await consentBox(form).check();
    await button(form).click();

    const box = outcome(form, 'success');
    await expectText(box, quoted);
    expect([await styleOf(box), await hueOf(box)]).toEqual(['inline', 'green']);
    expect(posts).toHaveLength(1);
    const [lead] = await leadWith(server, answers.FullName);
    expect(lead.fields).toEqual({ ...answers, ...fixed });
  });
});
