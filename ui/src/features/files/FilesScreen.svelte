<!-- @component Opening or pasting a game, and saving or copying the current one. -->
<script lang="ts">
  import FolderOpen from '@lucide/svelte/icons/folder-open';
  import { onMount } from 'svelte';
  import type { GameView } from '../../ipc/bindings';
  import { commands } from '../../ipc/commands';
  import Button from '../../kit/Button.svelte';
  import Card from '../../kit/Card.svelte';
  import Remark from '../../kit/Remark.svelte';
  import Screen from '../../kit/Screen.svelte';
  import { gameTitle } from '../../services/describe/game';
  import { t } from '../../services/messages';
  import { navigation } from '../../services/navigation.svelte';
  import { announceInTurn } from '../../services/speech/announcer';
  import { showError } from '../../services/toast.svelte';
  import GameActions from '../../table/games/GameActions.svelte';
  import { openFile } from './opening';
  import PasteBox from './PasteBox.svelte';

  /** Why a file was not opened. */
  let { refusal }: { refusal?: string } = $props();

  let current = $state.raw<GameView | null>();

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
      <PasteBox />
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
