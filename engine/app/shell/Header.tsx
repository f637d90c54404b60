import type { ReactNode } from 'react';
import type { HeaderData } from '../../model/page.ts';
import { useDocument } from '../contexts.ts';
import { SearchDialog } from '../search/SearchDialog.tsx';
import { Brand } from './Brand.tsx';
import styles from './Header.module.css';
import { LanguageSwitcher } from './LanguageSwitcher.tsx';
import { LinkList } from './LinkList.tsx';
import { Menu } from './Menu.tsx';

export function Header({ contacts, social, menu, actions }: HeaderData): ReactNode {
  const {
    shell: { words, searchWords },
    page,
  } = useDocument();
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
      <div className={styles.bar} data-with-search={searchWords && true}>
        <Brand eager />
        {(menu ?? actions) && <Menu items={menu ?? []} actions={actions} />}
        {page.languages.length > 1 && <LanguageSwitcher />}
        {searchWords && <SearchDialog words={searchWords} />}
      </div>
    </header>
  );
}
