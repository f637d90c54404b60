import type { Script } from 'quoin';

/** Without script, `:target` picks the view. A change of address by script leaves `:target` as it was. */
const script: Script = (area, { onAnchor }) => {
  const views = [...area.children];
  onAnchor((anchor) => {
    const target = document.getElementById(anchor);
    // An anchor elsewhere on the page, such as the skip link's, leaves the view as it is.
    const kept = target && views.find((view) => view.getAttribute('data-current') === 'true');
    const current = views.find((view) => view.contains(target)) ?? kept ?? views[0];
    for (const view of views) view.setAttribute('data-current', String(view === current));
  });
};

export default script;
