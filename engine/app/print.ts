/** Paper has no way to open a question or to scroll a picture into view. */
export function watchPrinting(): void {
  addEventListener('beforeprint', () => {
    const shut = [...document.querySelectorAll<HTMLDetailsElement>('main details:not([open])')];
    for (const details of shut) details.open = true;
    for (const picture of document.querySelectorAll('img')) picture.loading = 'eager';
    const shutAgain = () => {
      for (const details of shut) details.open = false;
    };
    addEventListener('afterprint', shutAgain, { once: true });
  });
}
