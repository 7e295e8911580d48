<!-- @component A screen of text and controls: a title, the way back, and a column that scrolls. -->
<script lang="ts">
  import ArrowLeft from '@lucide/svelte/icons/arrow-left';
  import { onMount, type Snippet } from 'svelte';
  import { t } from '../services/messages';
  import MoreBelow from './MoreBelow.svelte';
  import Tool from './Tool.svelte';

  interface Props {
    title: string;
    /** The most that its column takes. */
    width?: string;
    /** It has little on it, so in a large window that little stands nearer the middle. */
    brief?: boolean;
    scroller?: HTMLElement;
    onback: () => void;
    children: Snippet;
    /** Stands opposite the title. */
    tools?: Snippet;
    /** Stays in view at the bottom. */
    footer?: Snippet;
  }

  let {
    title,
    width = '72rem',
    brief = false,
    scroller = $bindable(),
    onback,
    children,
    tools,
    footer,
  }: Props = $props();

  let heading: HTMLElement;
  onMount(() => heading.focus());
</script>

<div class="page" data-page style:--width={width}>
  <div class="scroller" data-scroller bind:this={scroller}>
    <header class="column">
      <div class="title">
        <Tool icon={ArrowLeft} label={t('app-back')} bare onclick={onback} />
        <h1 bind:this={heading} tabindex="-1">{title}</h1>
      </div>
      {@render tools?.()}
    </header>
    <div class={['column', 'content', { brief }]}>{@render children()}</div>
    <MoreBelow />
  </div>
  {#if footer}<footer class="column">{@render footer()}</footer>{/if}
</div>

<style>
  .page {
    display: flex;
    flex-direction: column;
    height: 100%;
  }

  .scroller {
    position: relative;
    flex: 1;
    min-height: 0;
    overflow: hidden auto;
    scroll-padding-block: 12px 44px;
  }

  .column {
    width: min(var(--width), 100% - 2 * var(--margin));
    margin-inline: auto;
  }

  header {
    display: flex;
    flex-wrap: wrap;
    gap: 4px;
    align-items: center;
    padding-block: clamp(4px, 6cqh - 30px, 48px) clamp(2px, 4cqh - 20px, 24px);
  }

  .title {
    display: flex;
    flex: 1 1 auto;
    gap: 4px;
    align-items: center;
    min-width: 0;
    margin-inline-start: -8px;
  }

  h1 {
    min-width: 0;
    font-size: clamp(1.3rem, 4.6vmin, 2.1rem);
  }

  .content {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--gap);
    padding-block: 3px var(--gap);
  }

  @container screen (min-width: 50rem) {
    .brief {
      padding-block-start: clamp(3px, 50cqh - 20rem, 8rem);
    }
  }

  footer {
    display: flex;
    flex-wrap: wrap;
    gap: 10px;
    justify-content: center;
    padding-block: 4px clamp(6px, 2cqh, 24px);
  }

  footer > :global(*) {
    flex: 0 1 24rem;
  }
</style>
