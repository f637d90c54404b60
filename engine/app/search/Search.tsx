import type { ReactNode } from 'react';
import type { ArticleWords } from '../../model/words.ts';
import { useLang, usePage } from '../contexts.ts';
import { Icon } from '../parts/Icon.tsx';
import styles from './Search.module.css';

export const magnifier = { svg: '<circle cx="11" cy="11" r="7"/><path d="M16.2 16.2L21 21"/>' };

/** The script fills these, and React must leave them alone inside an island. */
const filledLater = { dangerouslySetInnerHTML: { __html: '' }, suppressHydrationWarning: true };

/** The field and its results. `label` names it for screen readers, on a page with several. */
export function Search({ label }: { label?: string }): ReactNode {
  return <SearchPanel label={label} words={usePage().words} />;
}

export function SearchPanel({ label, words }: { label?: string; words: ArticleWords }): ReactNode {
  const {
    search,
    searching,
    searchResults,
    noResults,
    moreResults,
    searchFailed,
    searchNeedsScript,
  } = words;
  const lang = useLang();
  return (
    <div
      role="search"
      aria-label={label}
      className={styles.search}
      data-script="quoin-search"
      data-lang={lang}
      data-words={JSON.stringify({ searching, searchResults, noResults, searchFailed })}
      data-screen-only
    >
      <noscript>{searchNeedsScript}</noscript>
      <div className={styles.field} data-needs-script>
        <Icon value={magnifier} />
        <input
          type="search"
          aria-label={search}
          placeholder={search}
          autoComplete="off"
          autoCapitalize="none"
          enterKeyHint="search"
          spellCheck={false}
        />
      </div>
      <p role="status" className={styles.status} {...filledLater} />
      <ol className={styles.results} {...filledLater} />
      <button type="button" className={styles.button} data-more hidden suppressHydrationWarning>
        {moreResults}
      </button>
      <button type="button" className={styles.button} data-retry hidden suppressHydrationWarning>
        {search}
      </button>
    </div>
  );
}
