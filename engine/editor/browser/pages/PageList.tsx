import { Plus, SearchX } from 'lucide-static';
import { type ReactNode, useState } from 'react';
import { ListBox, ListBoxItem, ListLayout, Virtualizer } from 'react-aria-components';
import { Mark } from '../outline/Marks.tsx';
import { open } from '../state/session.ts';
import { useEditor } from '../state/store.ts';
import { Button } from '../../../ui/Button.tsx';
import { EmptyState } from '../../../ui/Notice.tsx';
import panel from '../../../ui/panel.module.css';
import { search } from '../../../ui/search.ts';
import { SearchField } from '../../../ui/TextField.tsx';
import { useLanguage } from './language.tsx';
import { NewPageDialog } from './NewPageDialog.tsx';
import styles from './PageList.module.css';

interface Props {
  onChosen: () => void;
  onCreated: () => void;
}

export function PageList({ onChosen, onCreated }: Props): ReactNode {
  const pages = useEditor((state) => state.site?.pages) ?? [];
  const current = useEditor((state) => state.address.file);
  const unsaved = useEditor((state) => state.draft.unsaved);
  const [query, setQuery] = useState('');
  const [isCreating, setIsCreating] = useState(false);
  const { language, switcher } = useLanguage();

  const own = pages.filter(({ lang }) => lang === language?.lang);
  const found = search(own, query, ({ title, route }) => [title, route]);
  const choose = (file?: string) => {
    if (!file) return;
    open({ file });
    onChosen();
  };

  return (
    <>
      <div className={panel.head}>
        {switcher}
        <SearchField
          label="Search pages"
          value={query}
          onChange={setQuery}
          onSubmit={() => choose(found[0]?.file)}
        />
      </div>
      {found.length === 0 ? (
        <EmptyState icon={SearchX} title={query ? 'No page matches' : 'No pages yet'}>
          {query
            ? 'Try a word from its title or address.'
            : 'Make a new page, or open one in another language and translate it.'}
        </EmptyState>
      ) : (
        <Virtualizer layout={ListLayout} layoutOptions={{ rowSize: 46, padding: 8 }}>
          <ListBox
            aria-label="Pages"
            className={styles.list}
            items={found}
            dependencies={[unsaved]}
            selectionMode="single"
            escapeKeyBehavior="none"
            selectedKeys={current ? [current] : []}
            onSelectionChange={(keys) => choose([...(keys as Set<string>)][0] ?? current)}
          >
            {({ file, title, route, isDraft, hasErrors }) => (
              <ListBoxItem id={file} textValue={title || route} className={styles.page}>
                <span className={panel.words}>
                  <span dir="auto">{title || route}</span> <small>{route}</small>
                </span>
                {isDraft && <span className={styles.tag}>Draft</span>}
                {unsaved.includes(file) && <span className={styles.tag}>Unsaved</span>}
                {hasErrors && <Mark kind="error" />}
              </ListBoxItem>
            )}
          </ListBox>
        </Virtualizer>
      )}
      <div className={panel.foot}>
        <Button icon={Plus} onPress={() => setIsCreating(true)}>
          New page
        </Button>
      </div>
      {isCreating && (
        <NewPageDialog
          lang={language?.lang}
          onClose={() => setIsCreating(false)}
          onDone={onCreated}
        />
      )}
    </>
  );
}
