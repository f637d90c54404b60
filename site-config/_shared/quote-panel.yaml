# The quote form with the list of services, on the home page and /request-quote.
type: quoteForm
items:
  - title: Personalised consultation
    text: We start with your systems, your deadline and who is asking for the evidence.
    icon: messages-square
  - title: Detailed proposal
    text: Scope, method, deliverables and assumptions, in writing.
    icon: file-text
  - title: Competitive pricing
    text: A price built on the scope that we agree with you.
    icon: scale
  - title: Expert guidance
    text: Advice on which standard or test fits, if you are not yet sure.
    icon: compass
actions:
  - { label: Or contact an office, href: /contact#offices, variant: link }
labels:
  submit: Send Quote Request
  needsConsent: Please accept privacy policy
feedback: alert
