import { Image, Link, PauseButton, Section, useNear } from 'quoin';
import { type ReactNode, useRef, useState } from 'react';
import styles from './Marquee.module.css';
import type { Props } from './props.ts';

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
  const [paused, setPaused] = useState(false);
  const [touched, setTouched] = useState(false);
  const area = useRef<HTMLDivElement>(null);
  // Any sooner, its pause button would not work yet, or no one would see it move.
  const started = useNear(area);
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
        ref={area}
        className={styles.marquee}
        data-narrow={narrow}
        data-still-when-calm={reducedMotionDuration ? undefined : ''}
      >
        <div
          className={styles.window}
          onTouchStart={() => setTouched(true)}
          onTouchEnd={() => setTouched(false)}
          onTouchCancel={() => setTouched(false)}
          onBlur={({ currentTarget }) => currentTarget.scrollTo(0, 0)}
        >
          <div
            className={styles.track}
            data-started={started || undefined}
            data-paused={paused || touched || undefined}
            data-reverse={reverse || undefined}
          >
            <Items items={items} />
            {started && <Items items={items} isCopy />}
          </div>
        </div>
        <PauseButton paused={paused} onChange={setPaused} subject={intro.title ?? intro.label} />
      </div>
    </Section>
  );
}

/** The copy closes the loop for the eye. Keyboards and screen readers meet each item once. */
function Items({ items, isCopy }: Pick<Props, 'items'> & { isCopy?: boolean }): ReactNode {
  return (
    <ul className={styles.items} aria-hidden={isCopy}>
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
              <Link href={href} className={styles.item} tabIndex={isCopy ? -1 : undefined}>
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
