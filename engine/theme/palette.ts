// Mixes all colours of the site from the few that a theme names.
import type { Tone } from '../model/values.ts';

export interface Colors {
  ink: string;
  paper: string;
  accent: string;
  accentOnDark: string;
}

/** The custom properties of one tone, without their leading dashes. */
export type Tokens = Record<
  | 'bg'
  | 'card'
  | 'line'
  | 'field'
  | 'text'
  | 'text-soft'
  | 'accent'
  | 'accent-soft'
  | 'on-accent'
  | 'good'
  | 'bad',
  string
>;

export function withDefaults({
  ink = '#0e1a2b',
  paper = '#ffffff',
  accent = '#1d4ed8',
  accentOnDark,
}: Partial<Colors>): Colors {
  return { ink, paper, accent, accentOnDark: accentOnDark ?? mix(accent, '#ffffff', 0.62) };
}

export function palette(colors: Colors, scheme: 'light' | 'dark'): Record<Tone, Tokens> {
  const { ink, paper, accent, accentOnDark } = colors;
  const light = (bg: string) => tokens(bg, paper, ink, accent, { good: '#13693a', bad: '#b3261e' });
  const dark = (bg: string) =>
    tokens(bg, mix(bg, paper, 0.05), paper, accentOnDark, { good: '#86e3ab', bad: '#ffb4ab' });
  const onAccent = {
    ...tokens(accent, mix(accent, ink, 0.22), paper, paper, { good: paper, bad: paper }),
    'text-soft': paper,
    'on-accent': ink,
  };
  return scheme === 'light'
    ? {
        plain: light(paper),
        muted: light(mix(mix(paper, ink, 0.03), accent, 0.02)),
        dark: dark(ink),
        accent: onAccent,
      }
    : {
        plain: dark(ink),
        muted: dark(mix(ink, paper, 0.04)),
        dark: dark(mix(ink, '#000000', 0.4)),
        accent: onAccent,
      };
}

function tokens(
  bg: string,
  card: string,
  text: string,
  accent: string,
  signals: Pick<Tokens, 'good' | 'bad'>,
): Tokens {
  return {
    bg,
    card,
    line: mix(bg, text, 0.14),
    field: mix(bg, text, 0.5),
    text,
    'text-soft': mix(bg, text, 0.72),
    accent,
    'accent-soft': mix(card, accent, 0.1),
    'on-accent': bg,
    ...signals,
  };
}

function channels(hex: string): number[] {
  const digits = hex.length === 4 ? hex.slice(1).replace(/./g, '$&$&') : hex.slice(1);
  return [...Buffer.from(digits, 'hex')];
}

function mix(from: string, to: string, share: number): string {
  const target = channels(to);
  const mixed = channels(from).map((value, index) =>
    Math.round(value + ((target[index] ?? 0) - value) * share),
  );
  return `#${Buffer.from(mixed).toString('hex')}`;
}

/** The contrast ratio as WCAG 2 defines it. */
export function contrast(a: string, b: string): number {
  const [first, second] = [luminance(a) + 0.05, luminance(b) + 0.05];
  return Math.max(first / second, second / first);
}

function luminance(hex: string): number {
  const linear = channels(hex)
    .map((value) => value / 255)
    .map((value) => (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4));
  const [red = 0, green = 0, blue = 0] = linear;
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}
