const CONTROL = ':is(button, input, textarea, select, summary, a[href]):not(:disabled, [tabindex="-1"])';

/** What the game asks now. The table marks its panel with `data-play`, and a game heads each prompt with an `h2`. */
export const PROMPT_HEADING = '[data-play] h2';

/** A heading comes first, so that a key meant for what has gone presses nothing. */
const LANDINGS = [PROMPT_HEADING, 'h1, h2', CONTROL];

/** Something that has had the focus, and what lay round it, up to the body's child: the screen, or a dialog. */
type Trail = HTMLElement[];

function trailOf(element: HTMLElement): Trail {
  const parent = element.parentElement;
  return parent && parent !== document.body ? [element, ...trailOf(parent)] : [element];
}

function isUsable(element: HTMLElement): boolean {
  return element.isConnected && !element.matches(':disabled');
}

/** Focuses the first thing in `area` that a reader would start from. False if it has none in sight. */
function focusWithin(area: ParentNode): boolean {
  return LANDINGS.some((selector) =>
    [...area.querySelectorAll<HTMLElement>(selector)].some((landing) => {
      if (!landing.matches(CONTROL)) landing.tabIndex = -1;
      landing.focus();
      return document.activeElement === landing;
    }),
  );
}

export function focusPrompt(): void {
  const panel = document.querySelector('[data-play]');
  if (panel) focusWithin(panel);
}

/**
 * When what has the keyboard's focus is removed or disabled, passes the focus to what took its place, or back to what
 * opened a dialog. Focus that is still in use is never moved, and nor is any after a press of the pen, finger or mouse.
 */
export function keepFocus(): void {
  /** One for the screen, and one for each dialog over it. */
  let trails: Trail[] = [];
  let isByKeyboard = true;

  function remember({ target }: FocusEvent): void {
    if (!(target instanceof HTMLElement)) return;
    const trail = trailOf(target);
    trails = [...trails.filter((other) => other.at(-1)?.isConnected && other.at(-1) !== trail.at(-1)), trail];
  }

  function rescue(): void {
    const last = trails.at(-1)?.[0];
    const isAdrift = document.activeElement === document.body || document.activeElement === last;
    if (!isByKeyboard || !last || isUsable(last) || !isAdrift) return;
    const [former, ...around] = trails.findLast((trail) => trail.at(-1)?.isConnected) ?? [];
    if (former && isUsable(former)) former.focus();
    else around.some((area) => area.isConnected && focusWithin(area));
  }

  function press(event: Event): void {
    // The drawing keys are no sign that the hand has left the pen.
    if (event instanceof KeyboardEvent) isByKeyboard ||= event.key === 'Tab' || event.key === 'Enter';
    else isByKeyboard = false;
  }

  addEventListener('focusin', remember);
  addEventListener('keydown', press, true);
  addEventListener('pointerdown', press, true);
  new MutationObserver(rescue).observe(document.body, {
    subtree: true,
    childList: true,
    attributeFilter: ['disabled'],
  });
}
