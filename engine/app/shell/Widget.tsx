import type { ReactNode } from 'react';
import type { Shell } from '../../model/page.ts';
import { glyphs } from '../glyphs.ts';
import { Icon } from '../parts/Icon.tsx';
import { Markdown } from '../parts/Markdown.tsx';
import { LinkList } from './LinkList.tsx';
import styles from './Widget.module.css';

export function Widget({
  label,
  icon = glyphs.message,
  title,
  text,
  items,
}: NonNullable<Shell['widget']>): ReactNode {
  return (
    <aside
      data-script="quoin-dismiss"
      data-screen-only
      className={styles.widget}
      aria-label={label}
    >
      <details>
        <summary title={label}>
          <Icon value={icon} />
          <Icon value={glyphs.close} />
          <span data-spoken>{label}</span>
        </summary>
        <div className={styles.panel}>
          <strong>{title ?? label}</strong>
          {text && <Markdown inline value={text} />}
          <LinkList items={items} />
        </div>
      </details>
    </aside>
  );
}
