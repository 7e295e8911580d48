<!-- @component The rows that choose the usual start or a fair one. They belong in a `Card`. -->
<script lang="ts">
  import type { StartInfo } from '../../ipc/bindings';
  import Button from '../../kit/Button.svelte';
  import Choice from '../../kit/Choice.svelte';
  import Remark from '../../kit/Remark.svelte';
  import { t } from '../../services/messages';
  import { announceInTurn } from '../../services/speech/announcer';
  import { describeFairStart } from './fair-start';

  let { fair = $bindable(), info }: { fair: boolean; info?: StartInfo } = $props();

  const lopsided = $derived(!fair && info?.firstTurnCanWin === true);
  let row: HTMLElement;

  function cure(): void {
    fair = true;
    row.querySelector<HTMLElement>('[value=fair]')?.focus();
  }

  $effect(() => {
    if (lopsided) announceInTurn(t('start-lopsided'));
  });
</script>

<div bind:this={row}>
  <Choice
    label={t('start-label')}
    hint={fair && info ? describeFairStart(info) : undefined}
    options={['usual', 'fair'] as const}
    name={(kind) => t(`start-${kind}`)}
    value={fair ? 'fair' : 'usual'}
    onchange={(kind) => (fair = kind === 'fair')}
  />
  {#if lopsided}
    <Remark text={t('start-lopsided')} />
    <Button onclick={cure}>{t('start-cure')}</Button>
  {/if}
</div>

<style>
  div {
    display: flex;
    flex-direction: column;
    gap: 10px;
  }
</style>
