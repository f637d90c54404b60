import { type ReactNode, useContext } from 'react';
import { preload } from 'react-dom';
import { BlockContext } from '../contexts.ts';
import { PauseButton } from './PauseButton.tsx';
import styles from './Video.module.css';

interface Props {
  value: { src: string; title: string; poster?: string; captions?: string; autoplay: boolean };
  /** Decoration behind text: it always loops, and has a pause button in place of controls. */
  background?: boolean;
}

export function Video({
  value: { src, title, poster, captions, autoplay },
  background,
}: Props): ReactNode {
  // Behind a headline, the poster is most of the first paint.
  if (background && poster) preload(poster, { as: 'image', fetchPriority: 'high' });
  const { lead } = useContext(BlockContext);
  const loops = autoplay || background;

  return (
    <div
      data-script={loops ? 'quoin-video' : undefined}
      className={styles.holder}
      data-screen-only
      suppressHydrationWarning
    >
      {/* oxlint-disable-next-line jsx-a11y/media-has-caption -- a silent video has none */}
      <video
        className={background ? styles.background : styles.video}
        src={src}
        poster={poster}
        aria-label={title}
        muted={loops}
        loop={loops}
        controls={!background}
        playsInline
        {...(!background && lead !== 'page' && { loading: 'lazy' })}
        preload={poster ? 'none' : 'metadata'}
        suppressHydrationWarning
      >
        {captions && <track kind="captions" src={captions} default />}
      </video>
      {background && <PauseButton className={styles.pause} subject={title} />}
    </div>
  );
}
