import { Image, Link, PauseButton, Section } from 'quoin';
import type { ReactNode } from 'react';
import styles from './Marquee.module.css';
import type { Props } from './props.ts';

const empty = { __html: '' };

export default function Marquee({
  items,
  duration,
  narrowDuration = duration,
  reducedMotionDuration,
  size,
  narrowSize = size,
  narrow,
  reverse,
  pinned,
  ...intro
}: Props): ReactNode {
  const style = {
    '--wide-duration': `${duration}ms`,
    '--narrow-duration': `${narrowDuration}ms`,
    '--calm-duration': reducedMotionDuration && `${reducedMotionDuration}ms`,
    '--wide-width': `${size.width}px`,
    '--wide-height': `${size.height}px`,
    '--narrow-width': `${narrowSize.width}px`,
    '--narrow-height': `${narrowSize.height}px`,
  };
  return (
    <Section {...intro} className={pinned ? styles.pinned : undefined} style={style}>
      <div
        data-script="marquee"
        suppressHydrationWarning
        className={styles.marquee}
        data-narrow={narrow}
        data-still-when-calm={reducedMotionDuration ? undefined : ''}
      >
        <div className={styles.window}>
          <div className={styles.track} data-reverse={reverse || undefined}>
            <Items items={items} />
            {/* The script fills this copy, which closes the loop for the eye alone. */}
            <ul
              className={styles.items}
              aria-hidden
              dangerouslySetInnerHTML={empty}
              suppressHydrationWarning
            />
          </div>
        </div>
        <PauseButton subject={intro.title ?? intro.label} />
      </div>
    </Section>
  );
}

function Items({ items }: Pick<Props, 'items'>): ReactNode {
  return (
    <ul className={styles.items}>
      {items.map(({ image, title, href }, index) => {
        const content = (
          <>
            <Image value={image} sizes="160px" />
            {title && <span>{title}</span>}
          </>
        );
        return (
          <li key={index}>
            {href ? (
              <Link href={href} className={styles.item}>
                {content}
              </Link>
            ) : (
              <div className={styles.item}>{content}</div>
            )}
          </li>
        );
      })}
    </ul>
  );
}
