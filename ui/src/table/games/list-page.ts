import { navigation } from '../../services/navigation.svelte';
import { onDestroy } from 'svelte';

const pages = new Map<string, number>();

/** The page that `list` should start on: where it was left for a replay, and otherwise its first. */
export function useListPage(list: string, current: () => number): number {
  onDestroy(() => pages.set(list, navigation.current.screen === 'review' ? current() : 0));
  return pages.get(list) ?? 0;
}
