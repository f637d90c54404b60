import { CircleAlert } from 'lucide-static';
import type { ReactNode } from 'react';
import { startsWith } from '../../../model/edits.ts';
import { count } from '../../../model/text.ts';
import { Button } from '../../../ui/Button.tsx';
import { Menu } from '../../../ui/Menu.tsx';
import type { OutlineItem } from '../../protocol.ts';
import { call } from '../api.ts';
import { sectionOf } from '../inspector/sections.ts';
import { keyOf } from '../state/address.ts';
import { open, showError } from '../state/session.ts';
import { useEditor } from '../state/store.ts';
import styles from './TopBar.module.css';

const mostListed = 12;

/** A change may break something out of sight, as a deleted page breaks the links to it. */
export function Errors(): ReactNode {
  const site = useEditor((state) => state.site);
  if (!site) return null;
  const inLanguage = (lang: string) =>
    site.languages.length > 1
      ? ` (${site.languages.find((each) => each.lang === lang)?.label})`
      : '';
  const places = [
    ...site.languages.map(({ lang, settings, hasErrors }) => ({
      file: settings,
      hasErrors,
      label: `Menus and settings${inLanguage(lang)}`,
    })),
    ...site.forms.map((form) => ({
      ...form,
      label: `Form “${form.name}”${inLanguage(form.lang)}`,
    })),
    ...site.pages.map((page) => ({ ...page, label: `${page.title} (${page.route})` })),
  ].filter(({ hasErrors }) => hasErrors);
  if (places.length === 0) return null;
  const commands = places.slice(0, mostListed).map(({ file, label }) => ({
    label,
    icon: CircleAlert,
    run: () => void openAtError(file).catch(showError),
  }));
  return (
    <div className={styles.errors}>
      <Menu commands={commands}>
        <Button variant="quiet" icon={CircleAlert}>
          Errors in {count(places.length, 'place')}
        </Button>
      </Menu>
    </div>
  );
}

const withNested = (blocks: OutlineItem[]): OutlineItem[] =>
  blocks.flatMap((block) => [block, ...block.lists.flatMap((list) => withNested(list.blocks))]);

async function openAtError(file: string): Promise<void> {
  const { kind, blocks, diagnostics } = await call('GET /document', { file });
  const path = diagnostics.find(({ severity }) => severity === 'error')?.path ?? [];
  const block = withNested(blocks).findLast((each) => startsWith(path, each.path));
  open(
    kind === 'settings'
      ? { file, section: sectionOf(path[0]).id }
      : { file, block: block && keyOf(block.path) },
  );
}
