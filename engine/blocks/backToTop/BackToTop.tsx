import { Icon, Link, useWords } from 'quoin';
import type { ReactNode } from 'react';
import styles from './BackToTop.module.css';
import type { Props } from './props.ts';

const up = { svg: '<path d="M12 19.5v-15M6 10.5l6-6 6 6"/>' };

export default function BackToTop({ after }: Props): ReactNode {
  const { backToTop } = useWords();
  return (
    <Link
      href="#top"
      className={styles.button}
      aria-label={backToTop}
      title={backToTop}
      data-script="backToTop"
      data-after={after}
      data-screen-only
      suppressHydrationWarning
    >
      <Icon value={up} />
    </Link>
  );
}
