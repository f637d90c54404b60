title: Global Footprint
description: GTIS offices in the United States, India, the Philippines, the Gulf, Australia and New Zealand, and the standards that matter on each continent.
blocks:
  - type: hero
    eyebrow: About GTIS
    title: Our global footprint
    text: Card data follows one standard worldwide, while privacy and security law changes at each border. See where our offices are and which rules matter in each region.
    actions:
      - label: Find an office
        href: "#offices"
      - label: Read the company profile
        href: /company-profile

  - type: regionMap
    eyebrow: Regions
    title: Offices and standards by continent
    items:
      - region: north-america
        title: North America
        text: Our headquarters are in the United States, where SOC 2, HIPAA, CCPA and TX-RAMP sit alongside PCI DSS.
        href: "#offices"
      - region: south-america
        title: South America
        text: PCI DSS covers card payments, and national laws such as Brazil's LGPD govern the use of personal data.
        href: /pci-dss
      - region: europe
        title: Europe
        text: The GDPR governs personal data. In the EU, NIS2 adds duties for critical sectors and DORA for finance.
        href: /gdpr-assessment
      - region: africa
        title: Africa
        text: PCI DSS and ISO 27001 are used alongside national privacy laws such as South Africa's POPIA.
        href: /iso-27001
      - region: asia
        title: Asia and the Middle East
        text: We have offices in India, the Philippines, Saudi Arabia and the UAE, including Dubai. Work here includes [CERT-In audits](/cert-in) and [STC compliance](/stc-compliance).
        href: "#offices"
      - region: oceania
        title: Oceania
        text: We have offices in Australia and New Zealand. Each country has its own Privacy Act, which applies alongside PCI DSS.
        href: "#offices"

  - type: officeList
    id: offices
    eyebrow: Offices
    title: Where to find us
    text: Call or write to any office, or [send us a message](/contact).
    items: { include: offices }

  - type: cardGrid
    eyebrow: More about GTIS
    title: One firm across the regions
    items:
      - icon: route
        title: Our approach
        text: The five steps that we follow, whatever the country or standard.
        href: /why-choose-gtis
      - icon: users
        title: Management team
        text: The people who lead each practice and answer for its work.
        href: /management-section
      - icon: briefcase
        title: Careers
        text: Apply to work with us in testing, compliance, sales or marketing.
        href: /career-section

  - type: callToAction
    title: Working in more than one country?
    text: Tell us where your customers and systems are, and we will work out which rules overlap.
    actions:
      - label: Request a quote
        href: /request-quote
