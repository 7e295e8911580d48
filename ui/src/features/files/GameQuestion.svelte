<!-- @component Asks which game some numbered moves are of, if that is all that is wrong with them. -->
<script lang="ts">
  import type { FileError, Variant } from '../../ipc/bindings';
  import Button from '../../kit/Button.svelte';
  import { gameName } from '../../services/describe/game';
  import { t } from '../../services/messages';

  let { problem, onanswer }: { problem: FileError; onanswer: (game: Variant) => void } = $props();

  const id = $props.id();
</script>

{#if problem.fault.kind === 'ambiguousGame'}
  <div role="group" aria-labelledby={id} data-question>
    <p {id} class="row-label">{t('files-which-game')}</p>
    {#each problem.fault.games as game (game)}
      <Button onclick={() => onanswer(game)}>{gameName(game)}</Button>
    {/each}
  </div>
{/if}

<style>
  div {
    display: flex;
    flex-direction: column;
    gap: 10px;
  }
</style>
