<!-- @component Opening or pasting a game, and saving or copying the current one. -->
<script lang="ts">
  import ClipboardPaste from '@lucide/svelte/icons/clipboard-paste';
  import FolderOpen from '@lucide/svelte/icons/folder-open';
  import { onMount } from 'svelte';
  import { showError } from '../../services/toast.svelte';
  import { navigation } from '../../services/navigation.svelte';
  import type { TableView } from '../../ipc/bindings';
  import { asAppError, commands } from '../../ipc/commands';
  import { library } from '../../ipc/library';
  import Button from '../../kit/Button.svelte';
  import Card from '../../kit/Card.svelte';
  import Page from '../../kit/Screen.svelte';
  import Remark from '../../kit/Remark.svelte';
  import { announce, announceInTurn } from '../../services/speech/announcer';
  import { t } from '../../services/describe';
  import GameActions from '../../table/games/GameActions.svelte';
  import { openFile } from './opening';

  /** Why a file was not opened. */
  let { refusal }: { refusal?: string } = $props();

  const id = $props.id();
  let current = $state.raw<TableView | null>();
  let pasted = $state('');
  let pasteRefusal = $state('');

  async function openPasted(): Promise<void> {
    const refuse = (why: string): void => announce((pasteRefusal = why));
    if (!pasted.trim()) return refuse(t.files.nothingPasted);
    try {
      await library.openText(pasted);
      navigation.go({ screen: 'opened' });
    } catch (thrown) {
      refuse(t.app.error(asAppError(thrown)));
    }
  }

  onMount(() => {
    if (refusal) announceInTurn(refusal);
    commands.tableView('main').then((view) => (current = view), showError);
  });
</script>

<Page title={t.files.title}>
  {#if refusal}<Remark text={refusal} />{/if}
  <Card title={t.files.openHeading}>
    <div class="stack">
      <p class="row-hint">{t.files.openHint}</p>
      <Button kind="primary" icon={FolderOpen} onclick={openFile}>{t.files.open}</Button>
    </div>
    <div class="stack">
      <label class="row-label" for={id}>{t.files.pasteLabel}</label>
      <textarea
        {id}
        class="field"
        rows="4"
        autocapitalize="off"
        autocomplete="off"
        spellcheck="false"
        aria-invalid={pasteRefusal !== ''}
        bind:value={pasted}
        oninput={() => (pasteRefusal = '')}></textarea>
      {#if pasteRefusal}<Remark text={pasteRefusal} />{/if}
      <Button icon={ClipboardPaste} onclick={openPasted}>{t.files.openPasted}</Button>
    </div>
  </Card>
  {#if current}
    <Card title={t.files.currentHeading}>
      <div class="stack">
        <p>
          <span class="row-label">{t.game.title(current)}</span>
          <span class="row-hint">{t.files.moves(current.moves.length)}</span>
        </p>
        <GameActions source={{ kind: 'current' }} />
      </div>
    </Card>
  {/if}
</Page>

<style>
  .stack {
    /* In a grid, WebKit keeps a button's old height when a resize wraps its words. */
    display: flex;
    flex-direction: column;
    gap: 10px;
    padding-block: 16px;
  }
</style>
