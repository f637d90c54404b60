title: PCI DSS v4.0
description: PCI DSS v4.0.1 scoping, gap analysis and assessment by our QSA team, ending in a Report on Compliance or SAQ and a signed attestation.
blocks:
  - type: hero
    eyebrow: Payment security
    title: PCI DSS v4.0 audit and certification
    text: Our Qualified Security Assessors (QSAs) confirm your scope, test your controls and prepare the report and attestation that your acquirer and customers ask for.
    actions:
      - label: Request a quote
        href: "#quote"
      - label: Begin your audit
        href: /begin
        scroll: smooth
    image:
      src: illustrations/control-matrix.svg
      alt: A grid of the 12 PCI DSS requirements, with nine in place, two in testing and one gap
    items:
      - title: Standard
        text: PCI DSS v4.0.1
      - title: Coverage
        text: 12 requirements, 300+ controls
      - title: For
        text: Merchants and service providers
      - title: Validation
        text: Every 12 months

  - type: split
    eyebrow: Scope
    title: Start by following the card data
    text: Scope decides the size of the assessment. It takes in every system that stores, processes or transmits account data, and every system that can affect their security.
    items:
      - title: Trace each payment channel
        text: Web, in-store, telephone and back-office flows, from capture to settlement.
      - title: Find the copies
        text: Card numbers turn up in logs, call recordings, exports and backups.
      - title: Take systems out of scope
        text: Segmentation, tokenisation and hosted payment pages leave less to assess.
    image:
      src: illustrations/cardholder-data-flow.svg
      alt: Card data from a web shop, terminals and a call centre passes through one payment zone to the acquirer, while finance sees only tokens

  - type: table
    eyebrow: What we assess
    title: Twelve requirements under six goals
    text: For each requirement that applies, the assessor examines records, interviews the people responsible and watches the control work.
    columns:
      - Goal
      - Requirements
      - Evidence we ask for
    rows:
      - - Secure networks and systems
        - 1 and 2
        - Network diagrams, firewall rule reviews and hardening standards
      - - Protect account data
        - 3 and 4
        - Retention rules, key management records and TLS settings
      - - Manage vulnerabilities
        - 5 and 6
        - Anti-malware coverage, patch history, code reviews and change tickets
      - - Control access
        - 7, 8 and 9
        - Access reviews, authentication settings and visitor logs
      - - Monitor and test
        - 10 and 11
        - Log reviews, [ASV scans](/external-asv-scan) and [penetration tests](/penetration-testing)
      - - Maintain a security policy
        - "12"
        - Risk analyses, training records, supplier attestations and the incident plan

  - type: featureList
    tone: dark
    eyebrow: Version 4
    title: Four changes to check before fieldwork
    text: Version 4.0.1 clarified v4.0 and added no requirements. Those that v4.0 introduced as best practice have been mandatory since 31 March 2025.
    items:
      - icon: file-code
        title: Payment page scripts
        text: Each script is listed, authorised and checked for tampering (6.4.3 and 11.6.1).
      - icon: key-round
        title: Wider use of MFA
        text: Multi-factor authentication now covers ordinary users of the card environment (8.4.2).
      - icon: scan-search
        title: Authenticated scans
        text: Internal vulnerability scans sign in to the systems that they examine (11.3.1.2).
      - icon: scale
        title: Targeted risk analysis
        text: Where you choose how often a control runs, you record the reasoning (12.3.1).

  - type: steps
    eyebrow: Method
    title: How the assessment runs
    items:
      - title: Scope
        text: We confirm data flows, locations, suppliers and the form of validation you need.
      - title: Gap analysis
        text: You get a list of the requirements not yet met, each with the change it needs.
      - title: Remediation
        text: Your team closes the gaps, with [implementation help](/pci-dss-implementation) if you want it.
      - title: Fieldwork
        text: The QSA samples systems, interviews staff and tests each control that applies.
      - title: Reporting
        text: The report passes quality review, then you and the QSA sign the attestation.

  - type: cardGrid
    eyebrow: Deliverables
    title: What you receive
    items:
      - icon: list-checks
        title: Gap report
        text: Findings by requirement, with an owner and a priority for each, so that the work can be planned before fieldwork.
      - icon: file-text
        title: Report on Compliance
        text: The full record of what was tested and found, or a supported Self-Assessment Questionnaire (SAQ) if you are eligible.
      - icon: file-check
        title: Attestation of Compliance
        text: The signed summary, on the PCI Security Standards Council's form, that you give to acquirers and customers.

  - type: callToAction
    id: training
    title: PCI DSS training for each role
    text: Staff, developers, point-of-sale teams and incident responders each get a course on your own systems, with the attendance records that the assessment asks for.
    actions:
      - { label: See the courses, href: /pci-dss-implementation#training }

  - type: faq
    eyebrow: Questions
    title: Before you book an assessment
    items:
      - question: Do we need a Report on Compliance or an SAQ?
        answer: Your acquirer or the card brand decides, mainly by annual transaction volume. Level 1 merchants and service providers need a Report on Compliance, and most others may self-assess. See the [validation levels](/pci-approved-scanning-asv#levels).
      - question: Is there a PCI DSS certificate?
        answer: The word certification is in common use, but the proof that counts is the Attestation of Compliance and the report or SAQ behind it. The Council recognises only its own forms.
      - question: Does PCI DSS apply if we outsource payments?
        answer: Yes, though far fewer requirements may apply. You still check your provider's compliance, agree who is responsible for what and protect any website that leads customers to the payment page.
      - question: What if we cannot meet a requirement as written?
        answer: Where a documented technical or business constraint prevents it, a compensating control may address the same risk. Version 4 also has a customised approach, in which you design your own control and the assessor tests it against the requirement's objective.

  - type: quoteForm
    id: quote
    service: PCI DSS
    feedback: modal
    delay: 1500
    labels:
      sending: Submitting...
    messages:
      incomplete: Please fill out all the fields.
    eyebrow: Request a quote
    title: Tell us how you take payments
    text: Three details let us size the assessment. Estimates are fine, and please leave out any card data.
    items:
      - title: Your role and volume
        text: Merchant or service provider, and card transactions a year.
      - title: Your environment
        text: Payment channels, sites, data centres and cloud accounts.
      - title: Your deadline
        text: When the attestation is due, and whether it is your first.
