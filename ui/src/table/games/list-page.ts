import { navigation } from '../../services/navigation.svelte';
import { onDestroy } from 'svelte';

const pages = new Map<string, number>();

/** The page that `list` should start on: where it was left for an analysis, and otherwise its first. */
export function useListPage(list: string, current: () => number): number {
  onDestroy(() => pages.set(list, navigation.current.screen === 'analysis' ? current() : 0));
  return pages.get(list) ?? 0;
}
