import type { Script } from 'quoin';

/** A page has one h1, which must be in the view that shows. */
function retitle(view: Element, tag: string): void {
  const old = view.querySelector('h1, [aria-level="1"]');
  // React would lose track of an element that is replaced.
  if (!old || old.localName === tag || old.closest('quoin-island')) return;
  const title = Object.assign(document.createElement(tag), { className: old.className });
  if (tag !== 'h1') title.setAttribute('aria-level', '1');
  title.append(...old.childNodes);
  old.replaceWith(title);
}

/** Without script, `:target` picks the view. A change of address by script leaves `:target` as it was. */
const script: Script = (area, { onAnchor }) => {
  const views = [...area.children];
  onAnchor((anchor) => {
    const target = document.getElementById(anchor);
    // An anchor elsewhere on the page, such as the skip link's, leaves the view as it is.
    const kept = target && views.find((view) => view.getAttribute('data-current') === 'true');
    const current = views.find((view) => view.contains(target)) ?? kept ?? views[0];
    for (const view of views) {
      view.setAttribute('data-current', String(view === current));
      retitle(view, view === current ? 'h1' : 'h2');
    }
  });
};

export default script;
