<!-- @component A modal dialog, open for as long as it is mounted. Escape asks to close it. -->
<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { onMount, type Snippet } from 'svelte';
  import { t } from '../services/messages';
  import Tool from './Tool.svelte';

  interface Props {
    title: string;
    /** Its name to a screen reader, when the title is spoken some other way. */
    label?: string;
    description?: string;
    /** It interrupts, and its buttons are the only way on. */
    alert?: boolean;
    /** Its first button takes a whole line. */
    stacked?: boolean;
    onclose: () => void;
    children?: Snippet;
    buttons?: Snippet;
  }

  let {
    title,
    label,
    description,
    alert = false,
    stacked = false,
    onclose,
    children,
    buttons,
  }: Props = $props();

  const id = $props.id();
  let dialog: HTMLDialogElement;

  onMount(() => {
    const opener = document.activeElement;
    dialog.showModal();
    dialog.querySelector<HTMLElement>('.buttons button')?.focus({ preventScroll: true });
    // It is removed rather than closed, so the browser does not hand the focus back.
    return () => opener instanceof HTMLElement && opener.focus({ preventScroll: true });
  });
</script>

<dialog
  bind:this={dialog}
  role={alert ? 'alertdialog' : undefined}
  aria-label={label ?? title}
  aria-describedby={description && `${id}-text`}
  oncancel={(event) => {
    event.preventDefault();
    onclose();
  }}
>
  <div class="top">
    <h2>{title}</h2>
    {#if !alert}<Tool icon={X} label={t('app-close')} bare onclick={onclose} />{/if}
  </div>
  {#if description}<p id="{id}-text">{description}</p>{/if}
  {@render children?.()}
  {#if buttons}<div class={['buttons', { stacked }]}>{@render buttons()}</div>{/if}
  <div class="visually-hidden" aria-live="polite" data-announcements></div>
</dialog>

<style>
  dialog {
    width: min(28rem, 100% - 24px);
    max-width: none;
    max-height: calc(100% - 24px - env(safe-area-inset-top) - env(safe-area-inset-bottom));
    margin: auto;
    padding: 14px min(24px, 5vw) 22px;
    overflow-y: auto;
    border: 1px solid var(--line);
    border-radius: 24px;
    background: var(--card);
    color: inherit;
    box-shadow: var(--shadow);
    animation: appear 200ms ease-out;
  }

  dialog::backdrop {
    background: rgb(20 10 2 / 0.55);
  }

  .top {
    display: flex;
    align-items: center;
    justify-content: space-between;
    min-height: 44px;
    margin: 0 -8px 6px 0;
  }

  h2 {
    min-width: 0;
    font-size: min(1.5rem, 12vw);
  }

  p {
    white-space: pre-line;
  }

  .buttons {
    display: flex;
    flex-wrap: wrap;
    gap: 10px;
    margin-top: 18px;
  }

  .buttons > :global(*) {
    flex: 1 1 max(7.5em, 40%);
  }

  .buttons > :global(button) {
    padding-inline: 10px;
  }

  .stacked > :global(:first-child) {
    flex-basis: 100%;
  }

  /* A phone on its side has width to spare and no height. */
  @media (max-height: 480px) and (orientation: landscape) {
    dialog:has(.stacked) {
      width: min(46rem, 100% - 24px);
    }

    .buttons.stacked > :global(*) {
      flex-basis: 7.5em;
    }
  }
</style>
