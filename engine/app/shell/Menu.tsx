import { type FocusEvent, type MouseEvent, type PointerEvent, type ReactNode, useRef } from 'react';
import type { HeaderData } from '../../model/page.ts';
import { usePage, useWords } from '../contexts.ts';
import { glyphs } from '../glyphs.ts';
import { Actions } from '../parts/Actions.tsx';
import { Icon } from '../parts/Icon.tsx';
import { Link } from '../parts/Link.tsx';
import { LinkList } from './LinkList.tsx';
import styles from './Menu.module.css';
import { useDismiss } from './use-dismiss.ts';

type Item = NonNullable<HeaderData['menu']>[number];

export function Menu({
  items,
  actions,
}: {
  items: Item[];
  actions: HeaderData['actions'];
}): ReactNode {
  const { page, shell } = usePage();
  const area = useRef<HTMLElement>(null);
  useDismiss(area);
  return (
    <nav ref={area} aria-label={shell.words.mainMenu}>
      <details className={styles.hamburger}>
        <summary aria-label={shell.words.menu}>
          <Icon value={glyphs.menu} />
          <Icon value={glyphs.close} />
        </summary>
      </details>
      <div className={styles.panel} data-long={items.length > 5 || undefined}>
        <ul className={styles.items}>
          {items.map((item, index) => (
            <li key={index}>
              {item.href && !item.items ? (
                <Link
                  href={item.href}
                  className={styles.item}
                  aria-current={item.href === page.href ? 'page' : undefined}
                >
                  {item.label}
                </Link>
              ) : (
                <Group {...item} />
              )}
            </li>
          ))}
        </ul>
        {actions && <Actions items={actions} />}
      </div>
    </nav>
  );
}

const isWide = () => matchMedia('(width > 1024px)').matches;

function followMouse({ type, pointerType, currentTarget }: PointerEvent<HTMLDetailsElement>): void {
  if (pointerType === 'mouse' && isWide()) currentTarget.open = type === 'pointerenter';
}

// Hovering has opened it, and the click that often follows must not shut it again.
function keepOpenUnderMouse(event: MouseEvent): void {
  const byMouse = 'pointerType' in event.nativeEvent && event.nativeEvent.pointerType === 'mouse';
  if (byMouse && isWide() && event.currentTarget.closest('details')?.open) event.preventDefault();
}

function closeOnLeave({ currentTarget, relatedTarget }: FocusEvent<HTMLDetailsElement>): void {
  if (isWide() && relatedTarget && !currentTarget.contains(relatedTarget))
    currentTarget.open = false;
}

function Group({ label, href, items = [] }: Item): ReactNode {
  const here = usePage().page.href;
  const words = useWords();
  const links = href ? [{ label, href }, ...items] : items;
  return (
    // oxlint-disable-next-line jsx-a11y/no-noninteractive-element-interactions -- the summary is the control
    <details
      name="quoin-menu"
      className={styles.group}
      onPointerEnter={followMouse}
      onPointerLeave={followMouse}
      onBlur={closeOnLeave}
    >
      <summary
        className={styles.item}
        aria-current={links.some((link) => link.href === here) || undefined}
        onClick={keepOpenUnderMouse}
      >
        <span>{label}</span>
        <Icon value={glyphs.down} />
      </summary>
      {links.length > 0 ? (
        <LinkList items={links} className={styles.dropdown} />
      ) : (
        <p className={styles.dropdown}>{words.emptyMenu}</p>
      )}
    </details>
  );
}
