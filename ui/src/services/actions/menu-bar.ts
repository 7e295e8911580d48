import type { MenuEntry, NativeMenu } from '../../ipc/bindings';
import { t } from '../messages';
import {
  ACTION_KEYS,
  isAction,
  MAC_SHORTCUTS,
  MENU_BARS,
  type MenuAction,
  type SystemItem,
} from './table';

function shortcutOf(action: MenuAction, apple: boolean): string | null {
  // A plain letter is never one, since the menu would take it from text fields.
  const key = ACTION_KEYS[action].find((key) => key.length > 1);
  return (apple && MAC_SHORTCUTS[action]) || (key?.replace('mod+', 'CmdOrCtrl+') ?? null);
}

function entryOf(name: MenuAction | SystemItem, apple: boolean): MenuEntry {
  if (!isAction(name))
    return { kind: 'system', item: name, label: t(`menu-system-${name}`, { apple }) };
  const label = t(`menu-action-${name}`);
  return { kind: 'action', action: name, label, shortcut: shortcutOf(name, apple) };
}

/** The menu bar of `system`, if it has one. */
export function menuBar(system: string): NativeMenu[] | undefined {
  return MENU_BARS[system]?.map(({ name, groups }) => ({
    label: t(`menu-title-${name}`),
    role: name === 'window' || name === 'help' ? name : null,
    entries: groups
      .flatMap((group): MenuEntry[] => [
        { kind: 'separator' },
        ...group.map((item) => entryOf(item, system === 'macos')),
      ])
      .slice(1),
  }));
}
