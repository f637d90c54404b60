import { Columns2, Monitor, Smartphone, Tablet } from 'lucide-static';
import { type ReactNode, useMemo, useState } from 'react';
import { valueAt } from '../../../model/edits.ts';
import { canvasPath } from '../../protocol.ts';
import { textOf } from '../fields/model/values.ts';
import { sectionOf } from '../inspector/sections.ts';
import { open } from '../state/session.ts';
import { getState, setState, useEditor } from '../state/store.ts';
import { Button } from '../../../ui/Button.tsx';
import { Segments } from '../../../ui/Segments.tsx';
import styles from './Canvas.module.css';
import { PageFrame } from './PageFrame.tsx';
import type { Target } from './targets.ts';

const screens = [
  { id: 'phone', label: 'Phone', icon: Smartphone, width: 390 },
  { id: 'tablet', label: 'Tablet', icon: Tablet, width: 768 },
  { id: 'desktop', label: 'Desktop', icon: Monitor, width: 1280 },
] as const;

type Screen = (typeof screens)[number]['id'];

const urlOf = (route: string): string => encodeURI(canvasPath + route);

export function Canvas({ onPicked }: { onPicked: () => void }): ReactNode {
  const { block, section, on } = useEditor((state) => state.address);
  const site = useEditor((state) => state.site);
  const ownRoute = useEditor((state) => state.document?.route);
  const originalFile = useEditor((state) => state.document?.original);
  const [chosenScreen, setScreen] = useState<Screen>();
  const [showsOriginal, setShowsOriginal] = useState(true);
  const endpoint = useEditor(({ document }) =>
    document?.kind === 'form' ? textOf(valueAt(document.value, ['endpoint'])) : '',
  );
  const selection = useMemo(() => {
    if (block) return { block };
    if (section) return { section };
    return endpoint ? { endpoint } : undefined;
  }, [block, section, endpoint]);
  const route = on ?? ownRoute;
  if (!route) return null;

  const original = site?.pages.find(({ file }) => file === originalFile);
  const isPaired = original && showsOriginal;
  // Two desktop pages side by side would be too small to read.
  const screen = chosenScreen ?? (isPaired || innerWidth < 600 ? 'phone' : 'desktop');
  const width = screens.find(({ id }) => id === screen)?.width ?? 0;

  const onPick = (target: Target | undefined, pointedWords: string) => {
    openTarget(route, target);
    if (target) setState({ pointedWords });
    onPicked();
  };
  // The cookie banner would cover the page, so it shows only beside its own settings.
  const url = urlOf(route) + (section === sectionOf('consent').id ? '?banner' : '');
  const languageOf = (shown: string) => {
    const page = site?.pages.find((each) => each.route === shown);
    return site?.languages.find(({ lang }) => lang === page?.lang)?.label ?? '';
  };
  const shared = { width, selection, onPick };

  return (
    <>
      <div className={styles.bar}>
        <p className={styles.place}>
          <bdi>{site?.pages.find((page) => page.route === route)?.title}</bdi> <span>{route}</span>
        </p>
        {original && (
          <Button variant="quiet" icon={Columns2} onPress={() => setShowsOriginal(!showsOriginal)}>
            {showsOriginal ? 'Hide original' : 'Show original'}
          </Button>
        )}
        <Segments label="Screen width" options={screens} value={screen} onChange={setScreen} />
      </div>
      <div className={styles.stage}>
        {isPaired && (
          <PageFrame
            key={original.route}
            url={urlOf(original.route)}
            title="The original page"
            caption={`Original: ${languageOf(original.route)}`}
            {...shared}
          />
        )}
        <PageFrame
          key={url}
          url={url}
          title="The page"
          caption={isPaired ? `Translation: ${languageOf(route)}` : undefined}
          {...shared}
        />
      </div>
    </>
  );
}

/** The canvas may show a page while the settings or a form are open. */
function openTarget(route: string, target?: Target): void {
  if (target && 'endpoint' in target) return;
  const { site } = getState();
  const page = site?.pages.find((each) => each.route === route);
  if (target && 'section' in target) {
    const language = site?.languages.find(({ lang }) => lang === page?.lang) ?? site?.languages[0];
    open({ file: language?.settings, section: target.section, on: route });
  } else if (page)
    open({ file: page.file, block: target && 'block' in target ? target.block : undefined });
}
