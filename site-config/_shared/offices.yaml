# Shown on /contact and /world-map.
- eyebrow: Headquarters
  title: United States and India
  address: |-
    100 Example Avenue, Sampleton, United States
    India office: 1 Specimen Road, Sample Nagar
  contact: Avery Example
  email: hq@example.com
  phones: ["United States: +1 202 555 0100", "India: +1 202 555 0101"]
  sample: true
- eyebrow: Asia
  title: Philippines
  address: |-
    2 Placeholder Street
    Sample City, Philippines
  contact: Blake Sample
  email: philippines@example.com
  phones: [+1 202 555 0103, +1 202 555 0104]
  sample: true
- eyebrow: Middle East
  title: United Arab Emirates
  address: |-
    Office 3, Example Tower
    Sample District, UAE
  contact: Casey Placeholder
  email: uae@example.com
  phones: [+1 202 555 0102]
  sample: true
- eyebrow: Middle East
  title: Dubai
  address: |-
    Unit 4, Specimen Business Park
    Dubai, UAE
  contact: Devon Specimen
  email: dubai@example.com
  phones: [+1 202 555 0105]
  sample: true
- eyebrow: Middle East
  title: Saudi Arabia
  address: |-
    5 Example Road
    Sample District, Saudi Arabia
  contact: Emery Example
  email: saudi@example.com
  phones: [+1 202 555 0106]
  sample: true
- eyebrow: Oceania
  title: Australia
  address: |-
    Level 6, 6 Sample Street
    Exampleton, Australia
  contact: Finley Sample
  email: australia@example.com
  phones: [+61 2 5550 0107]
  sample: true
- eyebrow: Oceania
  title: New Zealand
  address: |-
    7 Placeholder Quay
    Sampleton, New Zealand
  contact: Harper Placeholder
  email: nz@example.com
  phones: [+1 202 555 0108]
  sample: true
