<!-- @component A quiet icon button. Its label shows where there is room, and is always spoken. -->
<script lang="ts">
  import type { LucideIcon } from '@lucide/svelte';

  interface Props {
    icon: LucideIcon;
    label: string;
    /** Never show the label. */
    bare?: boolean;
    /** Looks and speaks as disabled, but keeps the focus and may still explain itself. */
    inert?: boolean;
    onclick: () => void;
  }

  let { icon: Icon, label, bare = false, inert = false, onclick }: Props = $props();
</script>

<button
  class={{ bare }}
  type="button"
  title={label}
  aria-label={label}
  aria-disabled={inert}
  {onclick}
>
  <Icon size={22} aria-hidden="true" />
  <span>{label}</span>
</button>

<style>
  button {
    display: inline-flex;
    flex: none;
    gap: 0.45em;
    align-items: center;
    justify-content: center;
    min-width: 44px;
    min-height: 44px;
    padding: 0;
    border: 0;
    border-radius: 14px;
    background: none;
    color: var(--soft-ink);
    font-size: 0.95rem;
    font-weight: 700;
  }

  span {
    display: none;
  }

  @container screen (min-width: 23rem) and (min-height: 40rem) {
    button:not(.bare) {
      flex-direction: column;
      gap: 1px;
      min-width: 52px;
      padding: 4px;
      font-size: 0.72rem;
    }

    button:not(.bare) span {
      display: inline;
    }
  }

  @container screen (min-width: 46rem) and (min-height: 30.01rem) {
    button:not(.bare) {
      flex-direction: row;
      gap: 0.45em;
      padding: 0 14px;
      font-size: 0.95rem;
    }

    button:not(.bare) span {
      display: inline;
    }
  }

  button:active {
    background: var(--hover);
  }

  @media (hover: hover) {
    button:hover {
      background: var(--hover);
      color: var(--ink);
    }
  }

  button[aria-disabled='true'] {
    opacity: 0.45;
    cursor: default;
  }
</style>
