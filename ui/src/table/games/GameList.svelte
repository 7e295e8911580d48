<!-- @component A page of games under their number, with the way to the other pages. -->
<script lang="ts" generics="T">
  import ChevronFirst from '@lucide/svelte/icons/chevron-first';
  import ChevronLast from '@lucide/svelte/icons/chevron-last';
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import type { LucideIcon } from '@lucide/svelte';
  import type { Snippet } from 'svelte';
  import type { Page } from '../../ipc/bindings';
  import Tool from '../../kit/Tool.svelte';
  import { t } from '../../services/messages';
  import { announce } from '../../services/speech/announcer';

  interface Props {
    /** In place of the number of games. */
    title?: string;
    games: Page<T>;
    row: Snippet<[T]>;
    onturn: (page: number) => void;
  }

  let { title, games, row, onturn }: Props = $props();

  const { page, pages } = $derived(games);

  function turn(to: number): void {
    announce(t('list-page', { page: to + 1, pages }));
    onturn(to);
  }
</script>

{#snippet step(icon: LucideIcon, label: string, to: number)}
  {const inert = $derived(to === page || to < 0 || to >= pages)}
  <Tool {icon} {label} bare {inert} onclick={() => inert || turn(to)} />
{/snippet}

<section>
  <h2 class="eyebrow">{title ?? t('list-games', { count: games.total })}</h2>
  <div class="list">
    {#if pages > 1}
      <nav aria-label={t('list-pages')}>
        {@render step(ChevronFirst, t('list-first-page'), 0)}
        {@render step(ChevronLeft, t('list-previous-page'), page - 1)}
        <span class="row-hint">{t('list-page', { page: page + 1, pages })}</span>
        {@render step(ChevronRight, t('list-next-page'), page + 1)}
        {@render step(ChevronLast, t('list-last-page'), pages - 1)}
      </nav>
    {/if}
    <!-- Rows go by place, so that the focus passes from a deleted game to the one after it. -->
    <ul data-games>
      {#each games.items as game, place (place)}{@render row(game)}{/each}
    </ul>
  </div>
</section>

<style>
  .list {
    padding: 5px;
    border: 1px solid var(--line);
    border-radius: 20px;
    background: var(--card);
    box-shadow: var(--lift);
  }

  nav {
    display: flex;
    align-items: center;
    justify-content: space-between;
    margin-bottom: 4px;
    border-radius: 15px;
    background: var(--well);
  }

  span {
    flex: 1;
    font-weight: 700;
    text-align: center;
  }

  ul {
    padding: 0;
    list-style: none;
  }

  ul > :global(li + li)::before {
    content: '';
    display: block;
    margin-inline: min(13px, 3cqw);
    border-top: 1px solid var(--line);
  }

  @container screen (max-width: 16rem) {
    nav {
      flex-wrap: wrap;
    }

    span {
      flex-basis: 100%;
      order: -1;
    }
  }
</style>
