<!-- @component A quiet way into something, under the main buttons. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    title: string;
    detail: string;
    onclick: () => void;
    picture: Snippet;
    /** Another button, at its end. */
    children?: Snippet;
  }

  let { title, detail, onclick, picture, children }: Props = $props();
</script>

<div class="row">
  <button {onclick}>
    <span class="picture">{@render picture()}</span>
    <span class="words">
      <span class="row-label">{title}</span>
      <span class="row-hint">{detail}</span>
    </span>
  </button>
  {@render children?.()}
</div>

<style>
  .row {
    display: flex;
    align-items: center;
    padding-right: 4px;
    border: 1px solid var(--line);
    border-radius: 16px;
    background: var(--card);
    font-size: 1rem;
    box-shadow: var(--lift);
  }

  button {
    display: flex;
    flex: 1;
    gap: 12px;
    align-items: center;
    min-width: 0;
    min-height: 48px;
    padding: 6px 0 6px 14px;
    border: 0;
    border-radius: inherit;
    background: none;
    text-align: start;
  }

  .picture {
    display: grid;
    color: var(--accent);
    font-size: 28px;
  }

  .words {
    min-width: 0;
  }

  .row-hint {
    min-height: 1.3em;
  }

  @media (hover: hover) {
    .row:has(> button:hover) {
      background: var(--hover);
    }
  }
</style>
