<!-- @component Opening or pasting a game, and saving or copying the current one. -->
<script lang="ts">
  import ClipboardPaste from '@lucide/svelte/icons/clipboard-paste';
  import FolderOpen from '@lucide/svelte/icons/folder-open';
  import { onMount } from 'svelte';
  import type { GameView } from '../../ipc/bindings';
  import { commands } from '../../ipc/commands';
  import Button from '../../kit/Button.svelte';
  import Card from '../../kit/Card.svelte';
  import Remark from '../../kit/Remark.svelte';
  import Screen from '../../kit/Screen.svelte';
  import { describeError } from '../../services/describe/errors';
  import { gameTitle } from '../../services/describe/game';
  import { t } from '../../services/messages';
  import { navigation } from '../../services/navigation.svelte';
  import { announce, announceInTurn } from '../../services/speech/announcer';
  import { showError } from '../../services/toast.svelte';
  import GameActions from '../../table/games/GameActions.svelte';
  import { openFile } from './opening';

  /** Why a file was not opened. */
  let { refusal }: { refusal?: string } = $props();

  const id = $props.id();
  let current = $state.raw<GameView | null>();
  let pasted = $state('');
  let pasteRefusal = $state('');

  async function openPasted(): Promise<void> {
    const refuse = (why: string): void => announce((pasteRefusal = why));
    if (!pasted.trim()) return refuse(t('files-nothing-pasted'));
    try {
      await commands.openText(pasted);
      navigation.go({ screen: 'opened' });
    } catch (thrown) {
      refuse(describeError(thrown));
    }
  }

  onMount(() => {
    if (refusal) announceInTurn(refusal);
    commands.gameView('main').then((view) => (current = view), showError);
  });
</script>

<Screen onback={navigation.back} title={t('files-title')}>
  {#if refusal}<Remark text={refusal} />{/if}
  <Card title={t('files-open-heading')}>
    <div class="stack">
      <p class="row-hint">{t('files-open-hint')}</p>
      <Button kind="primary" icon={FolderOpen} onclick={openFile}>{t('files-open')}</Button>
    </div>
    <div class="stack">
      <label class="row-label" for={id}>{t('files-paste-label')}</label>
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
      <Button icon={ClipboardPaste} onclick={openPasted}>{t('files-open-pasted')}</Button>
    </div>
  </Card>
  {#if current}
    <Card title={t('files-current-heading')}>
      <div class="stack">
        <p>
          <span class="row-label">{gameTitle(current.record, current)}</span>
          <span class="row-hint">{t('sheet-moves', { count: current.moves.length })}</span>
        </p>
        <GameActions source={{ kind: 'current' }} />
      </div>
    </Card>
  {/if}
</Screen>

<style>
  .stack {
    /* In a grid, WebKit keeps a button's old height when a resize wraps its words. */
    display: flex;
    flex-direction: column;
    gap: 10px;
    padding-block: 16px;
  }
</style>
