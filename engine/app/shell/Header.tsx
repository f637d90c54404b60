import type { ReactNode } from 'react';
import type { HeaderData } from '../../model/page.ts';
import { useWords } from '../contexts.ts';
import { Brand } from './Brand.tsx';
import styles from './Header.module.css';
import { LinkList } from './LinkList.tsx';
import { Menu } from './Menu.tsx';

export function Header({ contacts, social, menu, actions }: HeaderData): ReactNode {
  const words = useWords();
  return (
    <header className={styles.header}>
      {(contacts ?? social) && (
        <nav
          className={styles.topBar}
          data-tone="dark"
          data-screen-only
          aria-label={words.contacts}
        >
          {contacts && <LinkList items={contacts} className={styles.contacts} />}
          {social && <LinkList items={social} className={styles.social} iconsOnly />}
        </nav>
      )}
      <div className={styles.bar}>
        <Brand eager />
        {(menu ?? actions) && <Menu items={menu ?? []} actions={actions} />}
      </div>
    </header>
  );
}
