<!-- @component Saves or copies a game. It says how that went in place, since a dialog covers the toast. -->
<script lang="ts">
  import Copy from '@lucide/svelte/icons/copy';
  import Save from '@lucide/svelte/icons/save';
  import type { Snippet } from 'svelte';
  import { showError } from '../../services/toast.svelte';
  import type { GameSource } from '../../ipc/bindings';
  import { asAppError } from '../../ipc/commands';
  import { library } from '../../ipc/library';
  import Button from '../../kit/Button.svelte';
  import Buttons from '../../kit/Buttons.svelte';
  import { announce } from '../../services/speech/announcer';
  import { t } from '../../services/describe';

  /** `children` are further buttons. */
  let { source, children }: { source: GameSource; children?: Snippet } = $props();

  // Fetched beforehand: WebKit lets a page copy only during the press itself.
  let text = $state('');
  $effect(() => void library.gameText(source).then((game) => (text = game), showError));

  let outcome = $state('');

  function say(words: string): void {
    outcome = words;
    announce(words);
  }

  async function save(): Promise<void> {
    try {
      const name = await library.saveGame(source, t.files.saveDialog);
      if (name !== null) say(t.files.saved(name));
    } catch (thrown) {
      const error = asAppError(thrown);
      say(error.kind === 'failed' ? t.files.notSaved(error.detail) : t.app.error(error));
    }
  }

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(text || (await library.gameText(source)));
      say(t.files.copied);
    } catch {
      say(t.files.notCopied);
    }
  }
</script>

<Buttons>
  <Button icon={Save} onclick={save}>{t.files.save}</Button>
  <Button icon={Copy} onclick={copy}>{t.files.copy}</Button>
  {@render children?.()}
</Buttons>
{#if outcome}<p class="row-hint" data-outcome>{outcome}</p>{/if}
{#if outcome === t.files.notCopied}<p class="row-hint prose text">{text}</p>{/if}

<style>
  .text {
    white-space: pre-line;
  }
</style>
