title: Company Profile
description: GTIS is an information security and compliance consultancy for merchants, banks, healthcare providers, government bodies and service providers.
blocks:
  - type: hero
    eyebrow: About GTIS
    title: Security and compliance under one roof
    text: We assess organisations against the standards they must meet, test their defences and help them put right what we find.
    image:
      src: illustrations/service-map.svg
      alt: The services of GTIS grouped into certification, testing and managed security
    actions:
      - label: Request a quote
        href: /request-quote
      - label: See how we work
        href: /why-choose-gtis
    items:
      - title: Clients
        text: 500+ enterprises
      - title: Payment security
        text: A QSA team for PCI DSS audits
      - title: Headquarters
        text: United States

  - type: richText
    eyebrow: Company profile
    title: Who we are and what we do
    body: |
      GTIS is an information security and compliance consultancy. Our clients are businesses,
      merchants, banks and other financial institutions, healthcare organisations, government
      bodies and service providers. They come to us when a customer, a regulator or their own
      board wants evidence that data is safe with them.

      Our compliance work covers [PCI DSS](/pci-dss), [ISO 27001](/iso-27001),
      [SOC reports](/soc-compliance), [HIPAA](/hipaa), [GDPR](/gdpr-assessment),
      [CERT-In audits](/cert-in) and [STC compliance](/stc-compliance). Our technical teams carry out
      [penetration tests](/penetration-testing), build [SIEM platforms](/siem-cloud-on-premise)
      and [investigate incidents](/forensics). Where leadership is the gap, we provide a
      [CISO](/ciso-as-a-service).

      We have headquarters in the United States and [offices](/world-map) in India, the
      Philippines, the United Arab Emirates, Saudi Arabia, Australia and New Zealand.
      [Contact the nearest one](/contact#offices), browse our [awards](/accolades) or
      [apply to join us](/career-section).

  - type: team
    eyebrow: Management
    title: The people who lead the work
    biographies: false
    columns: 5
    items:
      include: team
      limit: 10
    actions:
      - label: Meet the whole team
        href: /management-section
        variant: secondary

  - type: cardGrid
    eyebrow: Core values
    title: Five things you can expect of us
    columns: 5
    items:
      include: values
    actions:
      - label: Read about our values
        href: /core-values
        variant: secondary

  - type: callToAction
    title: Tell us what you need to prove
    text: Name the standard or the concern, and we will propose a scope.
    actions:
      - label: Request a quote
        href: /request-quote
