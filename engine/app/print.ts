/** Paper has no way to open a question. */
export function watchPrinting(): void {
  addEventListener('beforeprint', () => {
    const shut = [...document.querySelectorAll<HTMLDetailsElement>('main details:not([open])')];
    for (const details of shut) details.open = true;
    const shutAgain = () => {
      for (const details of shut) details.open = false;
    };
    addEventListener('afterprint', shutAgain, { once: true });
  });
}
