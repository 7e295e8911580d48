import { onMount } from 'svelte';
import { preferences } from './preferences.svelte';

/** What a key or a native menu can ask for, with its keys. `mod+` is Command or Control. */
export const ACTION_KEYS = {
  back: ['escape'],
  undo: ['u', 'mod+z'],
  hint: ['h'],
  readBoard: ['b'],
  repeatMove: ['r'],
  moves: ['m'],
  keys: ['?'],
  newGame: ['mod+n'],
  open: ['mod+o'],
  settings: ['mod+,'],
  help: ['f1'],
} as const satisfies Record<string, readonly string[]>;

export type Action = keyof typeof ACTION_KEYS;
type Handlers = Partial<Record<Action, () => void>>;

const mounted: Handlers[] = [];

/** Handles some actions for as long as the calling component is shown. The innermost one wins. */
export function useActions(handlers: Handlers): void {
  mounted.unshift(handlers);
  onMount(() => () => mounted.splice(mounted.indexOf(handlers), 1));
}

/** Returns whether anything handled it. Nothing does while a dialog is open. */
export function runAction(action: Action): boolean {
  if (isDialogOpen()) return false;
  const handler = mounted.find((handlers) => handlers[action])?.[action];
  handler?.();
  return handler !== undefined;
}

export function isDialogOpen(): boolean {
  return document.querySelector('dialog[open]') !== null;
}

function isTyping({ target }: KeyboardEvent): boolean {
  const fields = 'textarea, select, input:not([type=radio], [type=checkbox], [type=range])';
  return target instanceof Element && target.matches(fields);
}

export function onShortcut(event: KeyboardEvent): void {
  if (event.defaultPrevented || event.altKey || (isTyping(event) && event.key !== 'Escape')) return;
  const key = (event.ctrlKey || event.metaKey ? 'mod+' : '') + event.key.toLowerCase();
  if (key.length === 1 && !preferences.settings.singleKeys) return;
  const actions = Object.keys(ACTION_KEYS) as Action[];
  const action = actions.find((name) => ACTION_KEYS[name].some((bound) => bound === key));
  if (action && runAction(action)) event.preventDefault();
}
