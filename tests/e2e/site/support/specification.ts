// The addresses that the site's specification names. None is read from site-config.
const list = (names: string) =>
  names
    .trim()
    .split(/\s+/)
    .map((name) => `/${name}`);

export const routesWithForm = [
  '/',
  ...list(`
    contact begin request-quote career-section enterprise-risk-management firewall-review
    threat-management cyber-risk-assessment siem-cloud-on-premise pci-dss gdpr-assessment
    iso-certification external-pentesting iso-27001 stc-compliance internal-pentesting
    compliance-as-a-service ciso-as-a-service iso-27001-implementation`),
];

export const routesWithoutForm = list(`
  company-profile penetration-testing cert-in soc-compliance hipaa external-asv-scan
  soc1-compliance soc2-compliance soc3-compliance enterprise-wireless-pentesting
  mobile-application-pentesting web-application-pentesting web-services-and-api-pentesting
  vulnerability-assessment pci-approved-scanning-asv pci-compliance-iata pci-dss-implementation
  forensics data-privacy-gdpr gdpr-steps privacy-policy management-section core-values accolades
  why-choose-gtis world-map`);

export const routes = [...routesWithForm, ...routesWithoutForm];

const testing = list(`
  external-pentesting internal-pentesting enterprise-wireless-pentesting
  mobile-application-pentesting web-application-pentesting web-services-and-api-pentesting
  vulnerability-assessment pci-approved-scanning-asv`);

export const menu = [
  ['Home', ['/']],
  [
    'Manage Security',
    list(`enterprise-risk-management firewall-review threat-management cyber-risk-assessment
      siem-cloud-on-premise`),
  ],
  ['Certifications', list('pci-dss cert-in gdpr-assessment soc-compliance iso-27001')],
  // The overview comes first, though the specification leaves it out.
  ['Penetration Testing', ['/penetration-testing', ...testing]],
  ['About Us', list('company-profile accolades management-section core-values')],
  ['External Asv Scan', ['/external-asv-scan']],
  ['Contact Us', ['/contact']],
];

export const footer = [
  ['Penetration Testing', testing],
  [
    'Certification Services',
    list('pci-dss gdpr-assessment iso-certification soc2-compliance pci-compliance-iata hipaa'),
  ],
  [
    'Security Services',
    list(`cyber-risk-assessment compliance-as-a-service siem-cloud-on-premise
      enterprise-risk-management threat-management firewall-review`),
  ],
  [
    'Consulting Services',
    list('pci-dss iso-27001-implementation forensics data-privacy-gdpr ciso-as-a-service'),
  ],
  ['Training Services', list('pci-dss iso-27001-implementation gdpr-steps')],
];

export const caseVariants = list(`
  external-Pentesting internal-Pentesting enterprise-Wireless-Pentesting
  mobile-Application-Pentesting web-Application-Pentesting`);
