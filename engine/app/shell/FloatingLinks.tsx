import type { ReactNode } from 'react';
import { useWords } from '../contexts.ts';
import styles from './FloatingLinks.module.css';
import { type LinkData, LinkList } from './LinkList.tsx';

export function FloatingLinks({ items }: { items: LinkData[] }): ReactNode {
  return (
    <nav data-screen-only className={styles.links} aria-label={useWords().floatingLinks}>
      <LinkList items={items} />
    </nav>
  );
}
