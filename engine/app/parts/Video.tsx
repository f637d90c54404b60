import { type ReactNode, useEffect, useRef, useState } from 'react';
import { preload } from 'react-dom';
import { prefersReducedMotion } from '../motion.ts';
import { whenNear } from '../near.ts';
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
  const video = useRef<HTMLVideoElement>(null);
  const [paused, setPaused] = useState(true);
  // Behind a headline, the poster is most of the first paint.
  if (background && poster) preload(poster, { as: 'image', fetchPriority: 'high' });
  const loops = autoplay || background;
  const play = () => void video.current?.play().catch(() => setPaused(true));

  // Started from script: by then the page is painted, and the visitor has a way to stop it.
  // One that is never scrolled to is never downloaded.
  useEffect(() => {
    const element = video.current;
    if (!loops || prefersReducedMotion() || !element) return undefined;
    return whenNear(element, 0, () => {
      element.autoplay = true;
      element.play().catch(() => setPaused(true));
    });
  }, [loops]);

  return (
    <>
      {/* oxlint-disable-next-line jsx-a11y/media-has-caption -- a silent video has none */}
      <video
        ref={video}
        className={background ? styles.background : styles.video}
        src={src}
        poster={poster}
        aria-label={title}
        muted={loops}
        loop={loops}
        controls={!background}
        playsInline
        preload={poster ? 'none' : 'metadata'}
        onPlay={() => setPaused(false)}
        onPause={() => setPaused(true)}
      >
        {captions && <track kind="captions" src={captions} default />}
      </video>
      {background && (
        <PauseButton
          className={styles.pause}
          paused={paused}
          subject={title}
          onChange={(pause) => (pause ? video.current?.pause() : play())}
        />
      )}
    </>
  );
}
