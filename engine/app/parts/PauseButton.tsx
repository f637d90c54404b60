import type { ReactNode } from 'react';
import { useWords } from '../contexts.ts';
import { glyphs } from '../glyphs.ts';
import { Icon } from './Icon.tsx';
import styles from './PauseButton.module.css';

interface Props {
  /** Without these two it needs no React: it toggles `data-paused` on the `data-script` element round it. */
  paused?: boolean;
  onChange?: (paused: boolean) => void;
  /** What it pauses, for a page with several moving parts. */
  subject?: string;
  className?: string;
}

/** Anything that moves by itself needs one. */
export function PauseButton({ paused, onChange, subject, className = '' }: Props): ReactNode {
  const words = useWords();
  const label = (verb: string) => (subject ? `${verb}: ${subject}` : verb);
  const plain = {
    'data-script': 'quoin-pause',
    'data-play': label(words.play),
    'data-pause': label(words.pause),
  };
  return (
    <button
      type="button"
      className={`${styles.button} ${className}`}
      aria-label={label(paused ? words.play : words.pause)}
      {...(onChange ? { onClick: () => onChange(!paused) } : plain)}
      data-shows={paused ? 'play' : 'pause'}
      data-needs-script
      suppressHydrationWarning
    >
      <Icon value={glyphs.play} />
      <Icon value={glyphs.pause} />
    </button>
  );
}
