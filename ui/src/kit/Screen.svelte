<!-- @component A screen of text and controls: a title, the way back, and a column that scrolls. -->
<script lang="ts">
  import ArrowLeft from '@lucide/svelte/icons/arrow-left';
  import { onMount, type Snippet } from 'svelte';
  import { t } from '../services/messages';
  import Tool from './Tool.svelte';

  interface Props {
    title: string;
    /** The most that its column takes. */
    width?: string;
    onback: () => void;
    children: Snippet;
    /** Stays in view at the bottom. */
    footer?: Snippet;
  }

  let { title, width = '42rem', onback, children, footer }: Props = $props();

  let heading: HTMLElement;
  onMount(() => heading.focus());
</script>

<div class="page" style:--width={width}>
  <div class="scroller">
    <header class="column">
      <Tool icon={ArrowLeft} label={t('app-back')} bare onclick={onback} />
      <h1 bind:this={heading} tabindex="-1">{title}</h1>
    </header>
    <div class="column content">{@render children()}</div>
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
    min-height: 0;
    overflow-y: auto;
  }

  .column {
    width: min(var(--width), 100% - 28px);
    margin-inline: auto;
  }

  header {
    display: flex;
    gap: 4px;
    align-items: center;
    padding-block: clamp(6px, 5cqh - 20px, 48px) 10px;
  }

  header > :global(button) {
    margin-left: -8px;
  }

  h1 {
    min-width: 0;
    font-size: clamp(1.3rem, 5cqmin, 2.1rem);
  }

  .content {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 22px;
    padding-bottom: 24px;
  }

  footer {
    display: flex;
    flex-wrap: wrap;
    gap: 10px;
    justify-content: center;
    padding-block: 10px 12px;
  }

  footer > :global(*) {
    flex: 0 1 24rem;
  }
</style>
