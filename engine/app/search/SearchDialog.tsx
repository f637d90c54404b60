import type { ReactNode } from 'react';
import type { ArticleWords } from '../../model/words.ts';
import { useWords } from '../contexts.ts';
import { glyphs } from '../glyphs.ts';
import { Icon } from '../parts/Icon.tsx';
import { magnifier, SearchPanel } from './Search.tsx';
import styles from './SearchDialog.module.css';

const id = 'quoin-search';

/** Newer browsers act on this by themselves, and so lose no click that comes before the script. */
const dialogCommand = (name: string) => ({ command: name, commandfor: id });

/** The header's button, and the dialog that it opens. */
export function SearchDialog({ words }: { words: ArticleWords }): ReactNode {
  const { search } = words;
  const { close } = useWords();
  return (
    <div className={styles.headerSearch} data-needs-script>
      <button
        type="button"
        className={styles.button}
        aria-label={search}
        aria-haspopup="dialog"
        {...dialogCommand('show-modal')}
      >
        <Icon value={magnifier} />
      </button>
      <dialog id={id} className={styles.dialog} aria-label={search}>
        <div className={styles.content}>
          <SearchPanel label={search} words={words} />
          <button
            type="button"
            className={styles.button}
            aria-label={close}
            {...dialogCommand('close')}
          >
            <Icon value={glyphs.close} />
          </button>
        </div>
      </dialog>
    </div>
  );
}
