let pointer = { x: -Infinity, y: -Infinity };
let hasMoved = false;

// A browser also tells of whatever scrolls beneath a pointer that rests.
for (const type of ['pointerover', 'pointermove'] as const)
  addEventListener(
    type,
    ({ clientX, clientY }) => {
      // Some of these events round the position.
      hasMoved = Math.hypot(clientX - pointer.x, clientY - pointer.y) >= 1.5;
      if (hasMoved) pointer = { x: clientX, y: clientY };
    },
    { capture: true, passive: true },
  );

/** Calls back when the visitor points at something in `area`, touches it, focuses it or fills it in. */
export function onApproach(
  area: EventTarget,
  callback: (event: Event) => void,
  signal?: AbortSignal,
): void {
  for (const type of ['pointerover', 'pointermove'])
    area.addEventListener(type, (event) => hasMoved && callback(event), { signal });
  for (const type of ['pointerdown', 'focusin', 'input', 'change'])
    area.addEventListener(type, callback, { signal });
}
