title: PCI External Scanning (ASV)
description: The ten-step workflow for quarterly PCI ASV scans, with Visa and Mastercard validation levels for merchants and service providers.
blocks:
  - type: hero
    eyebrow: Payment security
    title: PCI external scanning, every 90 days
    text: Your assessor will look for a passing scan by an Approved Scanning Vendor (ASV) in each quarter. We run the cycle with you and leave time for fixes and rescans.
    actions:
      - label: Request a quote
        href: /request-quote
      - label: Find your level
        href: "#levels"
    image:
      src: illustrations/scan-calendar.svg
      alt: Four quarters of passing ASV scans, including an April failure that was fixed and rescanned
    items:
      - title: Requirement
        text: PCI DSS 11.3.2
      - title: Frequency
        text: Quarterly, every 90 days
      - title: You receive
        text: An attested report each quarter

  - type: steps
    layout: timeline
    eyebrow: Workflow
    title: Ten steps to a passing scan
    text: For the checks that run and the rules for passing, see [what an external ASV scan covers](/external-asv-scan).
    items:
      - title: Define the scope
        text: You list the public addresses and domains that belong to, or lead into, your card environment.
      - title: Confirm it by discovery
        text: We look for related hosts that are not on the list. You add them or explain why they are out of scope.
      - title: Authorise the scan
        text: We agree a window, and you make sure that active protection will not block the scanner.
      - title: Run the scan
        text: Each target is examined from the internet for known vulnerabilities and unsafe settings.
      - title: Review the results
        text: We take you through the findings. A CVSS score of 4.0 or more, or an automatic failure, needs action.
      - title: Fix the failures
        text: Your team patches, reconfigures or removes the affected services, starting with the most severe.
      - title: Resolve disputes
        text: You send evidence of any false positive or compensating control, and the ASV rules on it.
      - title: Rescan
        text: The scan is repeated until every component in scope has a passing result.
      - title: Attest and submit
        text: You and the ASV attest to the report, and you send it to your acquirer or card brand as they direct.
      - title: Repeat every 90 days
        text: We schedule the next quarterly scan. A significant change also calls for an external scan of its own.

  - type: table
    id: levels
    eyebrow: Validation levels
    title: Merchants
    text: Your level decides what you submit along with your scans. It is either a Report on Compliance, usually from a Qualified Security Assessor (QSA), or a Self-Assessment Questionnaire (SAQ).
    columns:
      - Level
      - Transactions a year
      - Validation actions
    rows:
      - - Level 1
        - More than 6,000,000, across all channels
        - Annual Report on Compliance and quarterly ASV scans
      - - Level 2
        - 1,000,000 to 6,000,000, across all channels
        - Annual SAQ and quarterly ASV scans
      - - Level 3
        - 20,000 to 1,000,000 in e-commerce
        - Annual SAQ and quarterly ASV scans
      - - Level 4
        - Fewer than 20,000 in e-commerce, and other merchants with up to 1,000,000
        - Annual SAQ and quarterly ASV scans, as the acquirer requires
    note: The card brands and your acquirer set the current levels, and can move you to a higher one after a breach. Confirm yours with them.

  - type: table
    eyebrow: Validation levels
    title: Visa service providers, USA and CEMEA
    text: CEMEA is Visa's region for Central and Eastern Europe, the Middle East and Africa.
    columns:
      - Level
      - Criteria
      - Validation actions
    rows:
      - - Level 1
        - VisaNet processors and payment gateways, at any volume
        - Annual QSA assessment and quarterly ASV scans
      - - Level 2
        - Other providers with more than 1,000,000 Visa accounts or transactions a year
        - Annual QSA assessment and quarterly ASV scans
      - - Level 3
        - Other providers with 1,000,000 or fewer Visa accounts or transactions a year
        - Annual SAQ and quarterly ASV scans
    note: Visa revises its levels, and a lower threshold may apply to you. Confirm the current one with Visa or your acquirer before choosing an SAQ.

  - type: table
    eyebrow: Validation levels
    title: Visa service providers, Asia/Pacific
    text: The bands count the Visa transactions that you handle in a year.
    columns:
      - Visa transactions a year
      - Validation actions
    rows:
      - - More than 600,000
        - Annual QSA assessment and quarterly ASV scans
      - - 120,000 to 600,000
        - Annual SAQ and quarterly ASV scans
      - - Fewer than 120,000
        - Annual SAQ, with ASV scans as Visa or the acquirer requires
    note: Visa and your acquirer set the current thresholds for the region. Confirm yours with them.

  - type: table
    eyebrow: Validation levels
    title: Mastercard service providers
    columns:
      - Level
      - Criteria
      - Validation actions
    rows:
      - - Level 1
        - All third-party processors, and data storage entities with more than 1,000,000 combined transactions a year
        - Annual QSA assessment and quarterly ASV scans
      - - Level 2
        - Data storage entities with 1,000,000 or fewer combined transactions a year
        - Annual SAQ and quarterly ASV scans
    note: Combined means Mastercard and Maestro together. Mastercard and your acquirer set the current levels, and a lower threshold may apply to you.

  - type: callToAction
    title: Put your quarterly scans on a schedule
    text: Tell us how many addresses and domains are in scope, and when your next attestation is due.
    actions:
      - label: Request a quote
        href: /request-quote
