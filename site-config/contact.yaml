title: Contact Us
description: Send GTIS a message, or reach one of seven offices across the United States, India, the Philippines, the Gulf, Australia and New Zealand.
blocks:
  - type: form
    form: contact
    id: get-in-touch
    tone: muted
    spacing: compact
    eyebrow: Contact us
    title: Get in Touch
    text: Tell us which standard or system you are asking about, and your message goes to the team that handles it.
    items:
      - title: Not sure what you need?
        text: Describe who is asking you for evidence, such as a bank, a customer or a regulator. That usually settles it.
        icon: compass
      - title: Asking about another framework?
        text: Use this form for DORA, the EU AI Act, NIS2, CCPA, HITRUST and TX-RAMP.
        icon: library
      - title: Keep secrets out of it
        text: Leave out passwords, card numbers and details of unfixed weaknesses until we have agreed a safe channel.
        icon: eye-off
    actions:
      - { label: See our seven offices, href: "#offices", variant: link }

  - type: officeList
    id: offices
    eyebrow: Offices
    title: Reach the office nearest to you
    text: See the regions and their standards on our [global footprint map](/world-map).
    items: { include: offices }
