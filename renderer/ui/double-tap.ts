// One tap acts once. When a tap changes what lies under the pointer, a small shield covers that spot for as long as a
// double tap lasts. A control that stays the same is never covered, and nor is any other place.

const DOUBLE_TAP_MS = 450;
/** Nobody has read a prompt this soon after a late answer brought it. */
const READING_MS = 200;
/** How far a double tap's second half may stray, in pixels. */
const REACH = { finger: 28, pointer: 20 };

const CONTROL = 'button, summary, a[href], label, [role^="menuitem"], input:is([type="checkbox"], [type="radio"])';
const STATES = ['aria-label', 'aria-pressed', 'aria-expanded', 'aria-checked'];

interface Tap {
  control: Element;
  look: string;
  /** Null for the Enter key. */
  spot: { x: number; y: number; reach: number } | null;
  until: number;
  /** It sent something, so a second one would not mean the same even on the same control. */
  hasActed: boolean;
}

let last: Tap | null = null;
const shield = document.createElement('div');
const changes = new MutationObserver(cover);

function lookOf(control: Element): string {
  return JSON.stringify([control.textContent, STATES.map((name) => control.getAttribute(name))]);
}

function isRepeatable(tap: Tap, target: Element | null): boolean {
  return !tap.hasActed && tap.control.contains(target) && lookOf(tap.control) === tap.look;
}

function cover(): void {
  if (!last?.spot || shield.isConnected) return;
  const { x, y, reach } = last.spot;
  if (isRepeatable(last, document.elementFromPoint(x, y))) return;
  Object.assign(shield.style, { left: `${x}px`, top: `${y}px`, width: `${reach * 2}px` });
  document.body.append(shield);
}

function uncover(): void {
  changes.disconnect();
  shield.remove();
}

function forget(): void {
  last = null;
  uncover();
}

/** By frames and not by a timer, since a busy page hands out the taps that waited before its next frame. */
function watch(tap: Tap): void {
  if (tap !== last || !tap.spot) return;
  if (performance.now() > tap.until) {
    uncover();
    return;
  }
  changes.observe(document.body, { subtree: true, childList: true, attributeFilter: STATES });
  cover();
  requestAnimationFrame(() => watch(tap));
}

function begin(control: Element, spot: Tap['spot']): void {
  forget();
  // Each tap on a box to tick turns it over, which its look does not show.
  const hasActed = control.matches('label, summary, [type="checkbox"]');
  last = { control, look: lookOf(control), spot, until: performance.now() + DOUBLE_TAP_MS, hasActed };
  watch(last);
}

function markActed(): void {
  if (!last || performance.now() > last.until) return;
  last.hasActed = true;
  cover();
}

/** Says that the tap now being handled has sent something. Its spot is covered again when the answer comes. */
export async function actOnce<T>(answer: Promise<T>): Promise<T> {
  markActed();
  const tap = last?.hasActed && performance.now() <= last.until ? last : null;
  const result = await answer;
  if (tap) {
    tap.until = Math.max(tap.until, performance.now() + READING_MS);
    watch(tap);
  }
  return result;
}

function swallow(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

function onClick({ target, detail, clientX: x, clientY: y, pointerType }: PointerEvent): void {
  const control = target instanceof Element && target.closest(CONTROL);
  // A click that a key or a program made has no count.
  if (control && detail > 0) begin(control, { x, y, reach: pointerType === 'touch' ? REACH.finger : REACH.pointer });
}

/** A pointer that has left the spot is aimed anew when it comes back. */
function onMove({ clientX, clientY }: PointerEvent): void {
  if (last?.spot && Math.hypot(clientX - last.spot.x, clientY - last.spot.y) > last.spot.reach * 2) forget();
}

function onKey(event: KeyboardEvent): void {
  const { key, target, repeat, timeStamp } = event;
  if (key !== 'Enter' || !(target instanceof Element)) forget();
  else if (last && !last.spot && (repeat || timeStamp < last.until) && !isRepeatable(last, target)) swallow(event);
  else if (target.matches(`${CONTROL}, input`)) begin(target, null);
}

export function guardDoubleTaps(): void {
  shield.className = 'tap-shield';
  // Before a dialog can take it for a press outside itself.
  for (const type of ['pointerdown', 'mousedown', 'click'])
    addEventListener(type, (event) => event.target === shield && swallow(event), true);
  // A finger's click is aimed as it lifts, when the shield may have gone.
  shield.addEventListener('touchend', swallow);
  addEventListener('click', onClick, true);
  addEventListener('submit', markActed, true);
  addEventListener('pointermove', onMove, true);
  addEventListener('keydown', onKey, true);
  addEventListener('wheel', forget, { capture: true, passive: true });
  addEventListener('beforeinput', forget, true);
}
