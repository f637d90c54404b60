import type { Script } from 'quoin';

const script: Script = (link, { signal }) => {
  const show = () => link.toggleAttribute('data-due', scrollY > Number(link.dataset.after));
  addEventListener('scroll', show, { signal, passive: true });
  show();
};

export default script;
