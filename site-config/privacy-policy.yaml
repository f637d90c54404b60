# A sample for legal review. It describes what this site collects as it is built today.
sample: true
title: Privacy Policy
description: What this website collects when you send a form, why GTIS keeps it, who can see it, and how to have it corrected or erased.
blocks:
  - type: hero
    eyebrow: Legal
    title: Privacy Policy
    text: What this website collects, why, and what you can ask of us. This text is a sample that awaits legal review.
    spacing: compact

  - type: richText
    contents: true
    body: |
      ## 1. Who we are

      GTIS is an information security and compliance consultancy. We run this website, and we decide how the personal data that you send through it is used. This policy covers the website only. Data that we handle during an engagement is governed by the contract for that work.

      ## 2. What we collect

      You can read every page without telling us who you are. We collect personal data when you send a form:

      - **Quote, contact and demo requests:** your name, organisation, phone number, e-mail address and message, and the service that you ask about.
      - **Job applications:** your name, phone number, e-mail address, the role, your level of experience and your resume.

      With each form we record the page that it was sent from, the time, and the wording of the consent that you ticked.

      ## 3. How we use it

      We use your details to answer your request, prepare a proposal, arrange a demo or consider your application. The website builds no profile of you, and makes no automated decision about you. A form that looks like spam is set aside for a person to check.

      ## 4. Why we may use it

      We rely on the consent that you give with each form, and on the need to take the steps that you ask for before a contract. You can withdraw your consent at any time. That does not affect what we did before you withdrew it.

      ## 5. Cookies and browser storage

      This website sets no cookies of its own, and runs no analytics or advertising. Its fonts, pictures and videos come from our own server.

      While a form that you have sent is not yet confirmed, your browser keeps its answers in that tab, so that you can send it again. They go when we confirm it, or when you close the tab.

      When you accept or reject the cookie banner, your browser stores that choice on your device, under `cookie-consent` or `cookie-rejected`. Optional third-party tools, such as a chat window, load only after you accept. At present none is in use. You can change your choice with the link at the foot of any page.

      ## 6. Who can see it

      Your form goes to the GTIS staff who handle sales or recruitment. The providers that host this website and carry our e-mail process it on our behalf. Links to WhatsApp and LinkedIn lead to services with their own privacy policies.

      ## 7. International transfers

      GTIS has [offices in several countries](/contact#offices), so your request may be answered from a country other than your own. Write to us to ask which safeguards apply to such a transfer.

      ## 8. How we keep it

      Forms and resumes are stored in a database that no page of this website can read. Our server uses your IP address for a short time to limit repeated posts, and does not store it with your form. We keep your details for as long as we need them for your request or application, or until you ask us to erase them.

      ## 9. Your rights

      Depending on where you live, you may have the right to:

      - receive a copy of your data
      - have it corrected or erased
      - restrict or object to its use
      - complain to your data protection authority

      ## 10. Contact and changes

      For any of these, write to [care@example.com](mailto:care@example.com) from the address that you gave in the form, or use our [contact page](/contact). When this policy changes, the new text appears on this page.

  - type: backToTop
    after: 300

  - type: callToAction
    title: Need help with your own privacy duties?
    text: We assess and build GDPR programmes for other organisations.
    actions:
      - { label: Request a quote, href: /request-quote }
